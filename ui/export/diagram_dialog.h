#pragma once

namespace cubewright {

class Workspace;

/// Draws the puzzle or an algorithm as a diagram, to copy or to save.
void offerDiagram(Workspace& workspace);

} // namespace cubewright
