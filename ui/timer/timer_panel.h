#pragma once

namespace cubewright {

class History;
class Workspace;

/// Extras > Timed Solves.
void installTimer(Workspace& workspace, History& history);

} // namespace cubewright
