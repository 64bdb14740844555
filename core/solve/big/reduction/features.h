#pragma once

#include "core/solve/big/reduction/cube.h"

#include <functional>
#include <string>

namespace cubewright::big {

/// Some of the twelve edges, a bit each. A phase may leave the search such a choice: which edges to count
/// as flipped, or which to pair.
using EdgeSet = unsigned;
inline constexpr int edgeCount = 12;
inline constexpr EdgeSet everyEdge = (1U << edgeCount) - 1;

using Placements = std::vector<int>;
Placements placementsWhere(const std::function<bool(int)>& holds);
Placements centresOn(const std::vector<Axis>& axes);
/// The high or low placements of the edges that touch the faces of some axes.
enum class Height { High, Low };
Placements edgesAround(const std::vector<Axis>& axes, Height height);

/// An aspect of the cube that a phase cares about, as cells of one or four bits. A move takes each cell to
/// another, and changes its value in a way that does not depend on the rest. A value of 0 stays 0.
struct Feature {
    struct Cell {
        int index;
        int value;
    };

    int cells = 1;
    int bitsPerCell = 1;
    /// Fills the cells.
    std::function<void(const Cube&, EdgeSet choice, Arrangement& values)> read;
    /// Gets the inverse of a move, which says where each piece goes.
    std::function<Cell(const Cube& destinations, Cell)> after;
    /// For each cell, the one edge whose being chosen changes it. Null if `read` ignores the choice.
    std::function<Arrangement(const Cube&)> edgesInCells;
};

/// Which of some placements hold a centre of some colours.
Feature colours(Part part, const Placements& placements, const std::vector<Face>& faces);

/// Which placements hold a piece that is high at home, or low if its edge is chosen.
Feature orientation(Part part);

/// Something that each move either always changes or never does.
Feature parity(bool (*isOdd)(const Cube&));

/// Ties each piece in some placements to a partner, beside which it must end. Unlike a piece's home, that
/// does not change with the face turns that are left for the reduced cube.
struct Links {
    Part part;
    Placements placements;
    Part partners;
    /// Where the partners can be. Fewer than 16.
    Placements targets;
    /// From a piece's home to its partner's.
    Arrangement partnerOf = inOrder();
};

/// For each placement, where the partner is of the piece in it.
Feature partners(const Links& links);
/// The same, for the wings of the chosen edges only.
Feature chosenPartners(const Links& links);

/// Whether it takes an odd number of swaps to bring each piece to its partner. The targets must be the
/// placements, and all partners among them.
bool areOdd(const Links& links, const Cube& cube);

} // namespace cubewright::big
