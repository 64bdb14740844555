#pragma once

namespace cubewright {

class History;
class Workspace;

void installLab(Workspace& workspace, History& history);

} // namespace cubewright
