#pragma once

#include "core/solve/big/model/placements.h"

namespace cubewright::big {

/// The orbits of a 5×5×5. A 4×4×4 needs only the first three.
enum Part { Corners, Wings, XCentres, Midges, TCentres, FixedCentres, PartCount };

/// A 4×4×4 or 5×5×5, orbit by orbit. It also stands for the moves that make it from solved.
struct Cube {
    /// Takes the wings and centres at one depth of a cube of any size. On an even cube the innermost wings
    /// stand for the midges, and the innermost centres for the fixed ones.
    Cube(const CubeState& state, int depth);
    Cube(int size, std::span<const Move> moves);

    /// This one, followed by another.
    Cube operator*(const Cube& next) const;
    Cube inverse() const;
    /// The same cube, if each piece belonged where `renaming` takes its home.
    Cube renamed(const Arrangement& renaming) const;

    /// By part and placement, where the piece that is there is at home.
    std::array<Arrangement, PartCount> homes;
};

/// The other placement on the same edge: the second wing, or the midge flipped.
int flipped(int placement);

/// The next placement around the same face.
int nextOnFace(int placement);

/// A number from 0 to 11.
int edgeOf(int placement);

/// One placement of each edge is high and the other low. Of the turns of faces and the half turns of wide
/// blocks, only the quarter turns of R and L take a piece from one kind to the other.
bool isHigh(int placement);

} // namespace cubewright::big
