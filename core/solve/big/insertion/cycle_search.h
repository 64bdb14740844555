#pragma once

#include "core/solve/big/insertion/insertions.h"
#include "core/solve/big/model/orbit_pieces.h"

namespace cubewright::big {

/// Chooses, by a beam search of this width, cheap insertions that solve an orbit, in their order in the
/// skeleton. The pieces must be plain or distinct.
std::vector<const Insertion*> chooseInsertions(const Insertions& insertions, const OrbitPieces& pieces,
                                               int width, NodeCount& nodes);

} // namespace cubewright::big
