#pragma once

#include "core/solve/big/attempt.h"
#include "core/solve/solver.h"

namespace cubewright::big {

/// Separate stages let whoever follows them see the corners and edges solved on the way. Mixed, they take
/// about a tenth fewer moves.
enum class Stages { Separate, Mixed };

/// Solves a cube of any size from 4, with any pictures. `frameSolver` solves its corners with face turns, and
/// at an odd size its middle edges and fixed centres too. Empty if the attempt was given up.
std::optional<Solution> solveGenerally(const CubeState& state, const PictureMask& pictures, Stages stages,
                                       const Solver& frameSolver, const Attempt& attempt);

} // namespace cubewright::big
