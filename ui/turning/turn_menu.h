#pragma once

namespace cubewright {

class Workspace;

/// Adds to the Turn menu the twists of whichever puzzle is open, with their keys.
void installTurnMenu(Workspace& workspace);

} // namespace cubewright
