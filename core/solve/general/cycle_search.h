#pragma once

#include "core/solve/general/insertions.h"
#include "core/solve/general/pieces.h"

namespace cubewright::big {

/// Chooses, by a beam search of this width, cheap insertions that solve an orbit, in their order in the
/// script. The pieces must be plain or distinct.
std::vector<const Insertion*> chooseInsertions(const Insertions& insertions, const Pieces& pieces, int width);

} // namespace cubewright::big
