#pragma once

#include "core/puzzle/families/square1_entry.h"

#include <bit>

namespace cubewright::square1 {

/// Twelve wedges, of which a slash takes the first six. A clockwise turn takes each to the one before.
struct Layer {
    /// A piece's number in four bits for each wedge. Corners are odd, and fill two.
    std::uint64_t wedges = 0;
    /// A bit for each wedge in which a piece begins.
    std::uint32_t starts = 0;

    Layer turned(int steps) const
    {
        return {rotated<4>(wedges, steps), static_cast<std::uint32_t>(rotated<1>(starts, steps))};
    }
    /// A bit for each turn after which no corner lies across the cut.
    std::uint32_t freeTurns() const { return starts & turned(wedgeCount / 2).starts; }
    /// The same however the layer is turned.
    std::uint64_t leastWedges() const;

    template <int bits>
    static std::uint64_t rotated(std::uint64_t value, int steps)
    {
        return (value >> steps * bits | value << (wedgeCount - steps) * bits) &
               ((std::uint64_t{1} << wedgeCount * bits) - 1);
    }
};

/// Turns of the top and the bottom, in twelfths.
struct Turns {
    int top = 0;
    int bottom = 0;
};

struct Position {
    Layer top;
    Layer bottom;
    /// Whether the middle layer is out of square.
    bool isFlipped = false;

    static Position solved();
    static Position of(const PosedShape& shape, const Poses& poses);
    /// Every position that is ready for a slash is equally likely.
    static Position random(Random& random);

    /// Calls `visit` with each pair of turns and where a slash after them leads, until it returns false.
    template <typename Visit>
    bool forEachSlash(const Visit& visit) const
    {
        constexpr std::uint64_t halfOfWedges = 0xFF'FFFF;
        constexpr std::uint32_t halfOfStarts = 0x3F;
        for (std::uint32_t tops = top.freeTurns(); tops != 0; tops &= tops - 1) {
            const Layer upper = top.turned(std::countr_zero(tops));
            for (std::uint32_t bottoms = bottom.freeTurns(); bottoms != 0; bottoms &= bottoms - 1) {
                const Layer lower = bottom.turned(std::countr_zero(bottoms));
                const std::uint64_t wedges = (upper.wedges ^ lower.wedges) & halfOfWedges;
                const std::uint32_t starts = (upper.starts ^ lower.starts) & halfOfStarts;
                if (!visit(Turns{std::countr_zero(tops), std::countr_zero(bottoms)},
                           Position{{upper.wedges ^ wedges, upper.starts ^ starts},
                                    {lower.wedges ^ wedges, lower.starts ^ starts},
                                    !isFlipped}))
                    return false;
            }
        }
        return true;
    }

    /// In the shape of a cube: whether only leaving that shape can solve it.
    bool hasOddParity() const;
};

} // namespace cubewright::square1
