#pragma once

#include "core/cube/random_moves.h"

namespace cubewright {

/// std::shuffle would give a seed another meaning on each platform.
template <typename Values>
void shuffleAlike(Values& values, Random& random)
{
    for (std::size_t index = 1; index < values.size(); ++index)
        std::swap(values[index], values[random() % (index + 1)]);
}

} // namespace cubewright
