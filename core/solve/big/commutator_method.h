#pragma once

#include "core/solve/restart.h"
#include "core/solve/solver.h"

namespace cubewright::big {

/// Solves a cube of any size from 4, with any pictures and no tables, around face turns that solve its
/// corners, midges and fixed centres. Empty if it was stopped.
std::optional<CubeSolution> solveByCommutators(const CubeState& state, const PictureMask& pictures,
                                               const Moves& faceTurns, const Restart& restart);

} // namespace cubewright::big
