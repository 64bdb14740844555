#pragma once

namespace cubewright {

class FileActions;
class Workspace;

/// Help > Examples: picture cubes made from the drawings in resources/examples.
void installExamples(Workspace& workspace, FileActions& files);

} // namespace cubewright
