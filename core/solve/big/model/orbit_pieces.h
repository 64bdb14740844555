#pragma once

#include "core/solve/big/model/placements.h"
#include "core/solve/big/model/skeleton.h"
#include "core/solve/goal.h"

namespace cubewright::big {

/// The cube is to end held as some moves, which solve its corners, leave it.
Goal goalAfter(CubeState state, const PictureMask& pictures, std::span<const Move> moves);

/// An orbit of wings or centres. Pieces that may trade places have the same label.
struct OrbitPieces {
    OrbitPieces(const Goal& goal, const Orbit& itsOrbit);

    bool areSolvedBy(const Skeleton& skeleton) const;

    /// Tells pieces that look alike apart, so that they need few cycles after a skeleton and no swap.
    void makeDistinct(const Skeleton& skeleton);

    Orbit orbit;
    /// By placement, the label of the piece that is there at the start, and of one that belongs there.
    Arrangement labels{};
    Arrangement wanted{};
    /// Whether they are centres with no picture among them.
    bool plain = false;
};

} // namespace cubewright::big
