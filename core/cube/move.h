#pragma once

#include "core/cube/orientation.h"

#include <span>
#include <vector>

namespace cubewright {

/// A turn of neighbouring layers, counted from 1 at a face.
struct Move {
    Face face = Face::U;
    std::uint8_t first = 1;
    std::uint8_t last = 1;
    /// Quarter turns, clockwise as seen from the face: 1, 2, -1 or -2. Both half turns end alike.
    std::int8_t turns = 1;

    /// Takes any amount that is not a multiple of 4.
    static constexpr Move block(Face face, int first, int last, int amount)
    {
        const int turns = amount % 4;
        return {face, static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(last),
                static_cast<std::int8_t>(turns == 3 || turns == -3 ? -turns / 3 : turns)};
    }
    static constexpr Move outer(Face face, int amount) { return block(face, 1, 1, amount); }
    static constexpr Move slice(Face face, int layer, int amount)
    {
        return block(face, layer, layer, amount);
    }
    static constexpr Move rotation(int size, Face face, int amount) { return block(face, 1, size, amount); }

    constexpr Move inverse() const { return block(face, first, last, -turns); }
    constexpr bool isRotation(int size) const { return first == 1 && last == size; }
    constexpr bool turnsLayer(int layer) const { return first <= layer && layer <= last; }

    /// The same turn, counted from the opposite face.
    constexpr Move fromOpposite(int size) const
    {
        return block(opposite(face), size + 1 - last, size + 1 - first, -turns);
    }

    /// The same turn, counted from the nearer face.
    constexpr Move fromNearerFace(int size) const
    {
        return first + last > size + 1 ? fromOpposite(size) : *this;
    }

    /// The turn of the layers that this one's layers are carried to.
    Move carriedBy(const Orientation& orientation) const { return {orientation(face), first, last, turns}; }

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// The moves that undo these. As people write them, R2 is undone by R2, not by R2'.
Moves inverted(std::span<const Move> moves);

/// The mirror image, left for right.
Moves mirrored(std::span<const Move> moves);

/// The same effect, with turns of the same layers merged where only parallel turns lie between them.
Moves simplified(int size, std::span<const Move> moves);

/// An outer block counts 1 and a rotation 0; an inner block counts 2 at sizes 3 to 5, and 1 above.
int moveCount(int size, Move move);
int moveCount(int size, std::span<const Move> moves);

} // namespace cubewright
