#pragma once

#include "core/solve/big/placements.h"
#include "core/solve/big/script.h"
#include "core/solve/goal.h"

namespace cubewright::big {

/// An orbit of wings or centres. Pieces that may trade places have the same label.
struct Pieces {
    Pieces(const Goal& goal, const Orbit& itsOrbit);

    /// Tells pieces that look alike apart, so that they need few cycles after a script and no swap.
    void makeDistinct(const Script& script);

    Orbit orbit;
    /// By placement, the label of the piece that is there at the start, and of one that belongs there.
    Arrangement labels{};
    Arrangement wanted{};
    /// Whether they are centres with no picture among them.
    bool plain = false;
};

} // namespace cubewright::big
