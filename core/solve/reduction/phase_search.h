#pragma once

#include "core/solve/reduction/endings.h"
#include "core/solve/restart.h"

namespace cubewright::reduction {

/// Takes candidates, shortest first, through a phase with one search, which each joins at its own length.
/// Returns the shortest that it finds, shortest first: none if it fails or is given up.
std::vector<Candidate> searchPhase(const Phase& phase, std::span<const Candidate> starts,
                                   const Restart& restart);

} // namespace cubewright::reduction
