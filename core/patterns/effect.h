#pragma once

#include "core/puzzle/state.h"

namespace cubewright {

/// What an algorithm does to a puzzle.
struct Effect {
    /// The positions whose stickers it takes away. A centre that only turns on the spot stays.
    std::vector<int> moved;
    int pieceCount = 0;
    /// How many repeats bring every colour home, and how many bring every picture home and upright. 0 where a
    /// repeat is blocked first, or there are too many to count.
    std::int64_t repeats = 1;
    std::int64_t repeatsWithPictures = 1;
};

/// None of the twists may be blocked on a solved puzzle. However they leave it held, it counts as turned back
/// before each repeat.
Effect effectOf(const PuzzleShape& shape, std::span<const Twist> twists);

} // namespace cubewright
