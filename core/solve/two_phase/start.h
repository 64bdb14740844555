#pragma once

#include "core/solve/cubies.h"

#include <optional>

namespace cubewright::two_phase {

/// A 3×3×3 that a search may start from.
struct Start {
    /// Of a larger odd cube it takes the corners, middle edges and fixed centres.
    static Start of(const CubeState& state, const PictureMask& pictures, int spent = 0);

    bool centresMatter() const;

    /// The pieces are taken to be solvable. Where all six centres show their twist, an odd number of them
    /// must be a quarter turn out exactly if the corners are in an odd order.
    bool isSolvable() const;

    /// Turns a face, and counts that as spent.
    void spend(Move move);

    Cubies cube;
    /// By face, clockwise quarter turns of the centre, if its twist shows.
    std::array<std::optional<int>, 6> centres;
    /// The moves that it took to get here, which count towards a solution's total.
    int spent = 0;
};

} // namespace cubewright::two_phase
