#pragma once

#include "core/solve/big/placements.h"

namespace cubewright::reduction {

using big::Arrangement;

/// The orbits of a 5×5×5. A 4×4×4 has the first three.
enum Part { Corners, Wings, DiagonalCentres, MiddleEdges, MiddleCentres, PartCount };

/// A 4×4×4 or 5×5×5. It also stands for the moves that make it from solved.
struct Cube {
    explicit Cube(const CubeState& state);
    Cube(int size, std::span<const Move> moves);

    /// This one, followed by another.
    Cube operator*(const Cube& next) const;
    Cube inverse() const;

    /// By part and placement, where the piece that is there is at home.
    std::array<Arrangement, PartCount> homes;
};

/// The other placement on the same edge: the second wing, or the middle edge flipped.
int flipped(int placement);

/// A number from 0 to 11.
int edgeOf(int placement);

/// One placement of each edge is high and the other low. Of the turns of faces and the half turns of wide
/// blocks, only the quarter turns of R and L take a piece from one kind to the other.
bool isHigh(int placement);

} // namespace cubewright::reduction
