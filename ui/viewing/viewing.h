#pragma once

namespace cubewright {

class Workspace;

/// The View menu, whose choices are remembered.
void installViewing(Workspace& workspace);

} // namespace cubewright
