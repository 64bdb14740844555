#pragma once

#include "core/solve/two_phase/phase.h"

#include <functional>

namespace cubewright::two_phase {

/// Gets the keys of a few dozen positions and a distance that they are within. Returns whether to go on.
using KeyVisitor = std::function<bool(std::span<const std::uint32_t> keys, int distance)>;

/// Visits every position within `radius` turns of the goal, nearest first. A position may come again
/// later, with a distance that is too great. Returns whether it got to the end.
bool visitNeighbourhood(const Phase& phase, int radius, const KeyVisitor& visit);

} // namespace cubewright::two_phase
