#pragma once

#include "core/solve/beginner/colours.h"

#include <optional>

namespace cubewright::beginner {

/// Something to look for on a cube, as terms such as "UFR=rfw UF=y. DFR~.w.". A term names a place by its
/// faces, and gives a colour for each face: in that order after "=", and in any order after "~".
///
/// w and y are the first and the last colour, and W and Y any other. f, r, b and l are the colours of the
/// front, right, back and left: those of the centres or, on a 2×2×2, of a bottom corner. A dot is any colour.
class Sight {
public:
    Sight(int size, std::string_view terms);

    bool isIn(const Colours& colours) const { return isIn(colours, *m_unmoved); }
    /// Whether it would be seen after some moves.
    bool isIn(const Colours& colours, const Sequence& moves) const;

    /// How many of the first four terms hold.
    int progressIn(const Colours& colours) const;
    /// The positions of the stickers of all terms that hold.
    std::vector<int> positionsThatHold(const Colours& colours) const;

    /// Paints what it asks for, on a cube that is held with the last colour on top, as `solved` is.
    void paint(std::vector<std::optional<int>>& colours, const Colours& solved) const;

private:
    struct Term {
        bool isOrdered = true;
        std::string colours;
        /// One for each face. On a large cube, it stands for its whole centre or edge.
        std::vector<int> positions;
        std::vector<int> allPositions;
    };

    bool holds(const Term& term, const Colours& colours, const Sequence& moves) const;

    int m_size;
    const Sequence* m_unmoved;
    std::vector<Term> m_terms;
    /// Where f, r, b and l are read.
    std::array<int, 4> m_sides{};
};

/// The positions of all stickers at places such as "UF UFR".
std::vector<int> positionsAt(int size, std::string_view places);

} // namespace cubewright::beginner
