#include "core/cube/notation.h"

namespace cubewright {
namespace {

std::string amountText(Move move)
{
    return std::string(move.turns % 2 == 0 ? "2" : "") + (move.turns < 0 ? "'" : "");
}

/// A move whose letter takes its direction from one of `faces`, which are in the order of the axes.
std::string axisMove(int size, Move move, std::string_view letters, std::array<Face, 3> faces)
{
    const int axis = static_cast<int>(axisOf(move.face));
    if (move.face != faces[axis])
        move = move.fromOpposite(size);
    return letters[axis] + amountText(move);
}

} // namespace

std::string formatMove(int size, Move move)
{
    if (move.isRotation(size))
        return axisMove(size, move, "xyz", {Face::R, Face::U, Face::F});
    if (move.first == move.last && 2 * move.first == size + 1)
        return axisMove(size, move, "MES", {Face::L, Face::D, Face::F});
    if (move.last == size)
        move = move.fromOpposite(size);

    const bool wide = move.last > move.first;
    std::string text;
    if (wide && move.first > 1)
        text = std::to_string(move.first) + '-';
    if (move.first > 1 || move.last > 2)
        text += std::to_string(move.last);
    text += faceLetters[indexOf(move.face)];
    if (wide)
        text += 'w';
    return text + amountText(move);
}

std::string formatMoves(int size, std::span<const Move> moves)
{
    std::string text;
    for (const Move move : moves) {
        if (!text.empty())
            text += ' ';
        text += formatMove(size, move);
    }
    return text;
}

} // namespace cubewright
