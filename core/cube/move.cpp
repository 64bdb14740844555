#include "core/cube/move.h"

#include <algorithm>

namespace cubewright {

Moves inverted(std::span<const Move> moves)
{
    Moves result(moves.size());
    std::ranges::transform(moves, result.rbegin(),
                           [](Move move) { return move.turns == 2 ? move : move.inverse(); });
    return result;
}

Moves mirrored(std::span<const Move> moves)
{
    Moves result(moves.size());
    std::ranges::transform(moves, result.begin(), [](Move move) {
        const Face face = axisOf(move.face) == Axis::X ? opposite(move.face) : move.face;
        return Move::block(face, move.first, move.last, -move.turns);
    });
    return result;
}

Moves simplified(int size, std::span<const Move> moves)
{
    Moves result;
    for (const Move move : moves) {
        const auto seenFrom = [&](Face face) { return move.face == face ? move : move.fromOpposite(size); };
        const auto parallelEnd = std::find_if(result.rbegin(), result.rend(), [&](Move earlier) {
            return axisOf(earlier.face) != axisOf(move.face);
        });
        const auto twin = std::find_if(parallelEnd.base(), result.end(), [&](Move earlier) {
            const Move later = seenFrom(earlier.face);
            return later.first == earlier.first && later.last == earlier.last;
        });
        if (twin == result.end())
            result.push_back(move);
        else if (const int amount = (twin->turns + seenFrom(twin->face).turns) & 3; amount == 0)
            result.erase(twin);
        else
            *twin = Move::block(twin->face, twin->first, twin->last, amount);
    }
    return result;
}

int moveCount(int size, Move move)
{
    if (move.isRotation(size))
        return 0;
    const bool inner = move.first > 1 && move.last < size;
    return inner && size <= 5 ? 2 : 1;
}

int moveCount(int size, std::span<const Move> moves)
{
    int count = 0;
    for (const Move move : moves)
        count += moveCount(size, move);
    return count;
}

} // namespace cubewright
