#pragma once

#include <functional>

namespace cubewright {

class Workspace;

/// The Turn menu and its keys, Scramble and Reset.
void installTurning(Workspace& workspace);

/// Draws a scramble as a job, and makes it. Calls `then` if that was done.
void scrambleCube(Workspace& workspace, const std::function<void()>& then = {});

void resetCube(Workspace& workspace);

} // namespace cubewright
