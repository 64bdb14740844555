#pragma once

#include "core/puzzle/shape.h"

namespace cubewright {

/// How hard an algorithm is on the fingers of a right-handed cuber, where R or U counts 1. Turns at the back,
/// of inner layers and by more than a step count more, and so does each regrip of the right hand.
double effortOf(const PuzzleShape& shape, std::span<const Twist> twists);

} // namespace cubewright
