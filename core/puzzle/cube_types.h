#pragma once

#include "core/cube/move.h"
#include "core/puzzle/twist.h"

#include <QVector3D>
#include <algorithm>

namespace cubewright {

inline QVector3D toQt(Vector vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

/// A cube's axes are numbered as its faces are, and a step is a quarter turn.
constexpr Twist twistOf(Move move)
{
    return {static_cast<std::uint8_t>(move.face), move.first, move.last, move.turns};
}

constexpr Move moveOf(Twist twist)
{
    return Move::block(allFaces[twist.axis], twist.first, twist.last, twist.steps);
}

inline Twists twistsOf(std::span<const Move> moves)
{
    Twists twists(moves.size());
    std::ranges::transform(moves, twists.begin(), twistOf);
    return twists;
}

inline Moves movesOf(std::span<const Twist> twists)
{
    Moves moves(twists.size());
    std::ranges::transform(twists, moves.begin(), moveOf);
    return moves;
}

} // namespace cubewright
