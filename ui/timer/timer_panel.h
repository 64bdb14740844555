#pragma once

namespace cubewright {

class Workspace;

/// Extras > Timed Solves.
void installTimer(Workspace& workspace);

} // namespace cubewright
