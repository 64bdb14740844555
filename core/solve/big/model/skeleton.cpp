#include "core/solve/big/model/skeleton.h"

#include <algorithm>

namespace cubewright::big {
namespace {

/// Moves that slide each layer against the next as an axial move does. An inner block serves two such cuts.
Moves movesFor(int size, const AxialMove& axial)
{
    const Face face = positiveFace(*axial.axis());
    Moves moves;
    // By amount, the cuts that wait for a block to end.
    std::array<std::vector<int>, 4> open;
    for (int cut = 1; cut < size; ++cut) {
        const int slide = (axial.amount(cut - 1) - axial.amount(cut)) & 3;
        if (slide == 0)
            continue;
        // Where an inner block counts as two moves, U D' reads better than the slice between them.
        const bool mayPair = size > 5 || axial.amount(cut) == 0;
        if (std::vector<int>& starts = open[-slide & 3]; starts.empty() || !mayPair) {
            open[slide].push_back(cut);
        } else {
            moves.push_back(Move::block(face, starts.back() + 1, cut, slide));
            starts.pop_back();
        }
    }
    for (int slide = 1; slide < 4; ++slide) {
        for (const int cut : open[slide]) {
            const bool isNearer = 2 * cut == size ? axial.amount(cut - 1) != 0 : 2 * cut < size;
            moves.push_back(isNearer ? Move::block(face, 1, cut, slide)
                                     : Move::block(face, cut + 1, size, -slide));
        }
    }
    std::ranges::sort(moves, {}, &Move::first);
    return moves;
}

} // namespace

void AxialMove::add(int layer, int amount)
{
    m_blockCount += costOfAdding(layer, amount);
    const int before = this->amount(layer);
    const int after = (before + amount) & 3;
    m_amounts[(layer + 1) / 4] ^= (before ^ after) << ((layer + 1) % 4 * 2);
    m_turnedLayers += (after != 0) - (before != 0);
}

void Skeleton::add(LayerTurn turn)
{
    if (m_axials.empty() || m_axials.back().axis() != turn.axis)
        m_axials.emplace_back(turn.axis);
    m_axials.back().add(turn.layer, turn.amount);
    if (m_axials.back().turnedLayers() == 0)
        m_axials.pop_back();
}

void Skeleton::add(std::span<const Move> moves)
{
    for (Move move : moves) {
        const Axis axis = axisOf(move.face);
        if (move.face != positiveFace(axis))
            move = move.fromOpposite(m_size);
        for (int layer = move.first; layer <= move.last; ++layer)
            add({axis, layer - 1, move.turns & 3});
    }
}

void Skeleton::add(std::span<const AxialMove> axials)
{
    const auto merges = [&](const AxialMove& axial) {
        return axial.axis() && !m_axials.empty() && m_axials.back().axis() == axial.axis();
    };
    for (; !axials.empty() && merges(axials.front()); axials = axials.subspan(1)) {
        for (int layer = 0; layer < m_size; ++layer)
            add({*axials.front().axis(), layer, axials.front().amount(layer)});
    }
    m_axials.insert(m_axials.end(), axials.begin(), axials.end());
}

CubeSolution Skeleton::solution(std::span<const Stage> stages) const
{
    CubeSolution result;
    std::vector<std::size_t> lengths(1);
    // Takes the skeleton's faces to those of the cube, which is spared the rotations.
    Orientation frame;
    for (const AxialMove& axial : m_axials) {
        if (!axial.axis()) {
            lengths.push_back(0);
            continue;
        }
        int rotation = axial.amount(0);
        for (const Move move : movesFor(m_size, axial)) {
            rotation -= move.first == 1 ? move.turns : 0;
            Move shown = move.fromNearerFace(m_size).carriedBy(frame);
            if (shown.first + shown.last == m_size + 1 && shown.face != positiveFace(axisOf(shown.face)))
                shown = shown.fromOpposite(m_size);

            result.moves.push_back(shown);
            ++lengths.back();
        }
        const auto carried = [&](Face face) {
            return frame(faceTowards(rotated(frameOf(face).normal, positiveFace(*axial.axis()), -rotation)));
        };
        frame = Orientation(carried(Face::U), carried(Face::F));
    }
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        if (lengths[stage] > 0)
            result.steps.push_back({stages[stage], lengths[stage]});
    }
    return result;
}

} // namespace cubewright::big
