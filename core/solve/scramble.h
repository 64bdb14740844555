#pragma once

#include "core/cube/random_moves.h"
#include "core/puzzle/shape.h"
#include "core/solve/solvers.h"

namespace cubewright {

/// Moves that mix a solved cube, or none if stopped. At sizes 2 to 4 every state is equally likely, except
/// that, as in competitions, one within three turns of solved is drawn again. Larger cubes get random moves.
Moves scramble(const Solvers& solvers, int size, Random& random, const Progress& progress = {});

/// A puzzle with more would take too long to solve, and gets random twists.
inline constexpr int mostStickersForRandomStates = 400;

/// For any puzzle: by the rules of competitions where it has any, and else to a state drawn evenly from all.
Twists scramble(const Solvers& solvers, const PuzzleShape& shape, Random& random,
                const Progress& progress = {});

} // namespace cubewright
