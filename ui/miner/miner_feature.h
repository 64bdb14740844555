#pragma once

namespace cubewright {

class Workspace;

void installMiner(Workspace& workspace);

} // namespace cubewright
