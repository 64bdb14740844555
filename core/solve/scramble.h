#pragma once

#include "core/cube/random_moves.h"
#include "core/puzzle/shape.h"
#include "core/solve/solvers.h"

namespace cubewright {

/// Moves that mix a solved cube, or none if stopped. At sizes 2 to 4 every state is equally likely, except
/// that, as in competitions, one within three turns of solved is drawn again. Larger cubes get random moves.
Moves scramble(const Solvers& solvers, int size, Random& random, const Progress& progress = {});

/// For any puzzle. Those that have no solver get random twists.
Twists scramble(const Solvers& solvers, const PuzzleShape& shape, Random& random,
                const Progress& progress = {});

} // namespace cubewright
