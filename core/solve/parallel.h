#pragma once

#include <functional>

namespace cubewright {

/// Calls `work` with 0 to count - 1 on up to `threads` threads, the caller's among them, and waits for all.
void parallelFor(int count, int threads, const std::function<void(int)>& work);

} // namespace cubewright
