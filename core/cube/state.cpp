#include "core/cube/state.h"

#include <algorithm>

namespace cubewright {
namespace {

/// A face around an axis, and the turns after which the axis points up on it, so that layers are its rows.
struct RingFace {
    Face face;
    int turns;
};

constexpr std::array<std::array<RingFace, 4>, 3> rings = [] {
    std::array<std::array<RingFace, 4>, 3> result{};
    for (const Axis axis : allAxes) {
        const Face top = positiveFace(axis);
        for (int step = 0; step < 4; ++step) {
            const Face face = faceTowards(rotated(frameOf(top).up, top, step));
            result[static_cast<int>(axis)][step] = {face, -headingOn(face, frameOf(top).normal) & 3};
        }
    }
    return result;
}();

constexpr std::uint32_t twisted(std::uint32_t cell, int turns)
{
    return (cell & ~3U) | ((cell + static_cast<std::uint32_t>(turns)) & 3U);
}

constexpr Sticker unpacked(std::uint32_t cell)
{
    return {static_cast<int>(cell / 4), static_cast<int>(cell % 4)};
}

bool isSolvedHeld(const CubeState& state, const PictureMask& pictures, const Orientation& held)
{
    const int size = state.size();
    for (int home = 0; home < stickerCount(size); ++home) {
        const Place place = placeOf(size, home);
        const Sticker found = state.at(held(size, place));
        const bool hasPicture = !pictures.empty() && pictures[home];
        if (hasPicture ? found != Sticker{home, held.twist(place.face)}
                       : faceOf(size, found.home) != place.face)
            return false;
    }
    return true;
}

} // namespace

CubeState::CubeState(int size) : m_size(size), m_cells(stickerCount(size))
{
    std::ranges::generate(m_cells, [home = 0U]() mutable { return 4 * home++; });
}

CubeState::CubeState(int size, std::span<const Sticker> stickers) : m_size(size), m_cells(stickers.size())
{
    std::ranges::transform(stickers, m_cells.begin(),
                           [](Sticker sticker) { return 4 * sticker.home + sticker.rotation; });
}

CubeState::Row CubeState::rowOf(Face face, int row, int extraTurns) const
{
    const int turns = (m_pendingTurns[indexOf(face)] + extraTurns) & 3;
    const int end = m_size - 1;
    switch (turns) {
    case 0: return {positionOf(m_size, {face, row, 0}), 1, turns};
    case 1: return {positionOf(m_size, {face, end, row}), -m_size, turns};
    case 2: return {positionOf(m_size, {face, end - row, end}), -1, turns};
    default: return {positionOf(m_size, {face, 0, end - row}), m_size, turns};
    }
}

Sticker CubeState::at(Place place) const
{
    const Row row = rowOf(place.face, place.row, 0);
    return unpacked(twisted(m_cells[row.start + row.step * place.column], row.turns));
}

std::vector<Sticker> CubeState::stickers() const
{
    std::vector<Sticker> result(m_cells.size());
    auto next = result.begin();
    for (const Face face : allFaces) {
        for (int index = 0; index < m_size; ++index) {
            const Row row = rowOf(face, index, 0);
            for (int column = 0; column < m_size; ++column)
                *next++ = unpacked(twisted(m_cells[row.start + row.step * column], row.turns));
        }
    }
    return result;
}

std::string CubeState::facelets() const
{
    std::string text;
    for (const Sticker sticker : stickers())
        text += faceLetters[indexOf(faceOf(m_size, sticker.home))];
    return text;
}

void CubeState::turnLayer(Axis axis, int layer, int turns)
{
    std::array<Row, 4> rows{};
    std::ranges::transform(rings[static_cast<int>(axis)], rows.begin(),
                           [&](RingFace side) { return rowOf(side.face, layer, side.turns); });
    std::array<Row, 4> targets{};
    std::ranges::rotate_copy(rows, rows.begin() + turns, targets.begin());
    for (int column = 0; column < m_size; ++column) {
        std::array<std::uint32_t, 4> lifted{};
#pragma GCC unroll 4
        for (int side = 0; side < 4; ++side)
            lifted[side] = m_cells[rows[side].start + rows[side].step * column];
#pragma GCC unroll 4
        for (int side = 0; side < 4; ++side) {
            const Row& target = targets[side];
            m_cells[target.start + target.step * column] =
                twisted(lifted[side], rows[side].turns - target.turns);
        }
    }
}

void CubeState::apply(Move move)
{
    const Axis axis = axisOf(move.face);
    if (move.face != positiveFace(axis))
        move = move.fromOpposite(m_size);
    const int turns = move.turns & 3;
    for (int layer = move.first; layer <= move.last; ++layer)
        turnLayer(axis, layer - 1, turns);
    const auto turnFace = [this](Face face, int amount) {
        int& pending = m_pendingTurns[indexOf(face)];
        pending = (pending + amount) & 3;
    };
    if (move.first == 1)
        turnFace(move.face, turns);
    if (move.last == m_size)
        turnFace(opposite(move.face), -turns);
}

void CubeState::apply(std::span<const Move> moves)
{
    for (const Move move : moves)
        apply(move);
}

bool isSolved(const CubeState& state, const PictureMask& pictures)
{
    const Face top = state.colourAt(0);
    return std::ranges::any_of(Orientation::all(), [&](const Orientation& held) {
        return held(top) == Face::U && isSolvedHeld(state, pictures, held);
    });
}

} // namespace cubewright
