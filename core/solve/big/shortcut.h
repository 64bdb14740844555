#pragma once

#include "core/progress/progress.h"
#include "core/solve/solver.h"

namespace cubewright::big {

/// Whether neighbouring stickers match about as seldom as on a random cube.
bool isWellMixed(const CubeState& state);

/// Looks for a solution by joining stickers of one colour, turn by turn. That undoes a light scramble, which
/// the other methods would take the long way round.
std::optional<CubeSolution> findShortcut(const CubeState& state, const PictureMask& pictures,
                                         const Progress& progress);

} // namespace cubewright::big
