#pragma once

#include "core/cube/move.h"

namespace cubewright {

class Workspace;

/// The History panel, and the actions that move through the history.
void installHistory(Workspace& workspace);

/// Adds moves to the history and plays them, one at a time.
void replay(Workspace& workspace, std::span<const Move> moves);

} // namespace cubewright
