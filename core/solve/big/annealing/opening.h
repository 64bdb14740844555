#pragma once

#include "core/solve/big/model/orbit_pieces.h"
#include "core/solve/restart.h"

namespace cubewright::big {

/// Adds turns of inner layers to some face turns, so that many pieces end in place and each orbit of wings
/// ends in an even order. The corners, midges and fixed centres are not affected. Empty if it was stopped.
std::optional<Skeleton> annealOpening(int size, const Moves& faceTurns, std::span<const OrbitPieces> orbits,
                                      const Restart& restart, NodeCount& nodes);

} // namespace cubewright::big
