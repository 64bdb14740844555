#pragma once

namespace cubewright {

class Workspace;

void installLab(Workspace& workspace);

} // namespace cubewright
