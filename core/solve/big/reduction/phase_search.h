#pragma once

#include "core/solve/big/reduction/phase.h"
#include "core/solve/restart.h"
#include "core/solve/solver.h"

namespace cubewright::big {

/// Takes candidates, shortest first, through a phase with one search, which each joins at its own length.
/// Returns the shortest that it finds, shortest first: none if the beam loses its way, or if it is stopped.
std::vector<Candidate> searchPhase(const Phase& phase, std::span<const Candidate> starts,
                                   const Restart& restart, NodeCount& nodes);

} // namespace cubewright::big
