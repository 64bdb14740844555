#pragma once

#include "core/solve/big/model/orbit_pieces.h"
#include "core/solve/restart.h"

namespace cubewright::big {

/// Solves one orbit after another by putting commutators into a skeleton, where they add the fewest moves.
/// False if it was stopped.
bool insertCycles(Skeleton& skeleton, std::span<const OrbitPieces> orbits, const Restart& restart,
                  NodeCount& nodes);

} // namespace cubewright::big
