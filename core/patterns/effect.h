#pragma once

#include "core/cube/state.h"

namespace cubewright {

/// What an algorithm does to a cube.
struct Effect {
    /// The positions whose stickers it takes away. A centre that only turns on the spot stays.
    std::vector<int> moved;
    int pieceCount = 0;
    /// How many repeats bring every colour home, and how many bring every picture home and upright.
    std::int64_t repeats = 1;
    std::int64_t repeatsWithPictures = 1;
};

/// However the algorithm leaves the cube held, it counts as turned back before each repeat.
Effect effectOf(int size, std::span<const Move> moves);

} // namespace cubewright
