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
    std::uint8_t top = 0;
    std::uint8_t bottom = 0;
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

    Position turned(Turns turns) const
    {
        return {top.turned(turns.top), bottom.turned(turns.bottom), isFlipped};
    }

    Position slashed() const
    {
        const std::uint64_t wedges = (top.wedges ^ bottom.wedges) & 0xFF'FFFF;
        const std::uint32_t starts = (top.starts ^ bottom.starts) & 0x3F;
        return {{top.wedges ^ wedges, top.starts ^ starts},
                {bottom.wedges ^ wedges, bottom.starts ^ starts},
                !isFlipped};
    }

    /// All after which a slash is free.
    std::vector<Turns> freeTurns() const;

    /// Of the order in which the pieces lie.
    bool isOdd() const;
};

} // namespace cubewright::square1
