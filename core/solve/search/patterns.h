#pragma once

#include "core/solve/search/pose_goal.h"

namespace cubewright::search {

/// The pieces that a search follows. A pattern is their poses, a byte each, and many lie side by side in one
/// array.
class Patterns {
public:
    /// Follows the pieces that moves can take into or out of any of these goals, and those that can block a
    /// move.
    Patterns(std::shared_ptr<const MoveSet> moves, std::span<const PoseGoal> goals);

    const MoveSet& moves() const { return *m_moves; }
    const std::vector<int>& pieces() const { return m_pieces; }
    /// The bytes of a pattern. Never 0.
    std::size_t width() const { return m_pieces.size(); }

    /// Adds the pattern of a state to an array.
    void append(std::span<const Pose> poses, Poses& patterns) const;

    void turn(const Pose* pattern, MoveIndex move, Pose* result) const
    {
        const std::size_t count = width();
        const Pose* rows = &m_rows[move * count * m_order];
        for (std::size_t slot = 0, order = m_order; slot < count; ++slot, rows += order)
            result[slot] = rows[pattern[slot]];
    }

    /// The slots of the pieces that can lie across a cut.
    const std::vector<std::size_t>& blockers() const { return m_blockers; }
    bool isBlocked(const Pose* pattern, MoveIndex move) const
    {
        return std::ranges::any_of(m_blockers, [&](std::size_t slot) {
            return m_moves->blockingPoses(move, m_pieces[slot])[pattern[slot]];
        });
    }

private:
    std::shared_ptr<const MoveSet> m_moves;
    std::size_t m_order;
    std::vector<int> m_pieces;
    std::vector<std::size_t> m_blockers;
    /// By move, slot and pose.
    Poses m_rows;
};

} // namespace cubewright::search
