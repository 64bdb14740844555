#pragma once

#include "core/cube/move.h"

#include <random>

namespace cubewright {

using Random = std::mt19937_64;

/// Enough random turns of outer blocks to mix a cube of this size; none undoes or repeats its neighbours.
Moves randomMoves(int size, Random& random);

} // namespace cubewright
