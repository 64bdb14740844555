#include "core/solve/reduction/endings.h"

#include <bit>

namespace cubewright::reduction {

Cube Roots::cubeOf(std::size_t root) const
{
    const auto& [left, right] = m_phase.views[root % m_phase.views.size()];
    return left * m_starts[root / m_phase.views.size()].cube * right;
}

Candidate Roots::after(std::size_t root, std::span<const std::uint8_t> path) const
{
    const std::size_t views = m_phase.views.size();
    Candidate result{cubeOf(root), lengthOf(root) + static_cast<int>(path.size()),
                     static_cast<int>(root / views)};
    const Moves& rotation = m_phase.plan.views[root % views].rotation;
    result.moves.reserve(rotation.size() + path.size());
    result.moves = rotation;
    for (const int move : path) {
        result.cube = result.cube * m_phase.turns[move];
        result.moves.push_back(m_phase.plan.moves[move]);
    }
    return result;
}

bool Endings::visit(const Pattern& pattern, int length, int previousMove)
{
    if (length == 0)
        return !m_phase.isGoal(pattern) || m_visitor(m_path);
    const Guide& near = m_phase.guides.front();
    Neighbours neighbours;
    m_phase.patterns.turn(pattern, neighbours);
    std::array<Guide::Slot, mostMoves> slots;
    const MoveSet allowed = m_phase.patterns.successorsOf(previousMove);
    for (MoveSet moves = allowed; moves != 0; moves &= moves - 1)
        slots[std::countr_zero(moves)] = near.slotOf(neighbours[std::countr_zero(moves)]);
    MoveSet onward = 0;
    for (MoveSet moves = allowed; moves != 0; moves &= moves - 1) {
        // Moves after a goal is reached are the next phase's business.
        const int distance = near.distanceAt(slots[std::countr_zero(moves)]);
        onward |=
            moves & -moves & -static_cast<MoveSet>((distance < length) & ((distance > 0) | (length == 1)));
    }
    for (; onward != 0; onward &= onward - 1) {
        const int move = std::countr_zero(onward);
        m_path.push_back(static_cast<std::uint8_t>(move));
        const bool goOn = visit(neighbours[move], length - 1, move);
        m_path.pop_back();
        if (!goOn)
            return false;
    }
    return true;
}

} // namespace cubewright::reduction
