#pragma once

#include <functional>

namespace cubewright {

class Workspace;

/// The Turn menu and its keys, which follow the puzzle's shape, Scramble and Reset, and the signs that a
/// twist is blocked.
void installTurning(Workspace& workspace);

/// Draws a scramble as a job, and makes it. Calls `then` if that was done.
void scramblePuzzle(Workspace& workspace, const std::function<void()>& then = {});

void resetPuzzle(Workspace& workspace);

} // namespace cubewright
