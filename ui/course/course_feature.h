#pragma once

namespace cubewright {

class FileActions;
class Workspace;

/// Learn: the course for a 2×2×2 or a 3×3×3.
void installCourse(Workspace& workspace, FileActions& files);

} // namespace cubewright
