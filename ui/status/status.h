#pragma once

namespace cubewright {

class Workspace;

/// The title, the move count and the signs that the cube is solved.
void installStatus(Workspace& workspace);

} // namespace cubewright
