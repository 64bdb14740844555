#pragma once

namespace cubewright {

class Workspace;

void installSolution(Workspace& workspace);

} // namespace cubewright
