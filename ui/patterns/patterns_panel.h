#pragma once

namespace cubewright {

class Workspace;

/// Extras > Patterns and Algorithms.
void installPatterns(Workspace& workspace);

} // namespace cubewright
