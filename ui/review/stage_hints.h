#pragma once

namespace cubewright {

class Workspace;

/// Hints for speedcubers: the best cross, x-cross or next pair, move by move.
void installStageHints(Workspace& workspace);

} // namespace cubewright
