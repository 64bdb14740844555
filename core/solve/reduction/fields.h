#pragma once

#include "core/solve/reduction/cube.h"

#include <functional>
#include <optional>

namespace cubewright::reduction {

/// Some of the twelve edges, a bit each. A phase may leave the search such a choice: which edges to count
/// as flipped, or which to pair.
using EdgeSet = unsigned;

using Placements = std::vector<int>;
Placements placementsWhere(const std::function<bool(int)>& holds);

/// An aspect of the cube that a phase cares about, as cells of one or four bits. A move takes each cell to
/// another, and changes its value in a way that does not depend on the rest.
struct Field {
    struct Cell {
        int index;
        int value;
    };

    int cells = 1;
    int bitsPerCell = 1;
    /// Fills the cells. False if the choice is one that the phase cannot fulfil.
    std::function<bool(const Cube&, EdgeSet choice, Arrangement& values)> read;
    /// Gets the inverse of a move, which says where each piece goes.
    std::function<Cell(const Cube& destinations, Cell)> after;
};

/// Which of some placements hold a centre of some colours.
Field colours(Part part, const Placements& placements, const std::vector<Face>& faces);

/// Which placements hold a piece that is high at home, or low if its edge is chosen.
Field orientation(Part part);

/// For the wing in each of some placements, where among `targets` its partner is: the other wing of a
/// 4×4×4, or the middle edge of a 5×5×5.
enum class Linked { All, Chosen };
Field links(const Placements& placements, Part partners, const Placements& targets, Linked linked);

/// Something that each move either always changes or never does.
Field parity(bool (*isOdd)(const Cube&));

} // namespace cubewright::reduction
