#pragma once

namespace cubewright {

class Workspace;

void installEntry(Workspace& workspace);

} // namespace cubewright
