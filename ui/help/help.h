#pragma once

namespace cubewright {

class Workspace;

/// The list of gestures and shortcuts, and About.
void installHelp(Workspace& workspace);

} // namespace cubewright
