#pragma once

#include "core/solve/big/frame.h"
#include "core/solve/restart.h"
#include "core/solve/solver.h"

namespace cubewright::big {

/// Separate stages let whoever follows them see the corners and edges solved on the way. Mixed, they take
/// about an eighth fewer moves.
enum class Stages { Separate, Mixed };

/// Solves a cube of any size from 4, with any pictures, around moves that solve a smaller frame. Empty if the
/// restart was given up.
std::optional<CubeSolution> solveGenerally(const CubeState& state, const PictureMask& pictures, Stages stages,
                                           const Frame& frame, const Moves& frameMoves,
                                           const Restart& restart);

} // namespace cubewright::big
