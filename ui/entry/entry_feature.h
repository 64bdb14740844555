#pragma once

namespace cubewright {

class Solving;
class Workspace;

/// Solve > My Cube.
void installEntry(Workspace& workspace, Solving& solving);

} // namespace cubewright
