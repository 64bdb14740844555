#include "core/solve/search/patterns.h"

namespace cubewright::search {

Patterns::Patterns(std::shared_ptr<const MoveSet> moves, std::span<const PoseGoal> goals)
    : m_moves(std::move(moves)), m_order(m_moves->shape().group().order())
{
    const std::span all = m_moves->successorsOf(m_moves->none());
    for (int piece = 0; piece < m_moves->shape().pieceCount(); ++piece) {
        const bool blocks = std::ranges::any_of(
            all, [&](MoveIndex move) { return m_moves->blockingPoses(move, piece).any(); });
        if (blocks)
            m_blockers.push_back(m_pieces.size());
        if (blocks || std::ranges::any_of(goals, [&](const PoseGoal& goal) {
                return m_moves->orbitOf(piece, goal[piece]) != goal[piece];
            }))
            m_pieces.push_back(piece);
    }
    if (m_pieces.empty())
        m_pieces.push_back(0);
    for (const MoveIndex move : all) {
        for (const int piece : m_pieces)
            std::ranges::copy(m_moves->row(move, piece), std::back_inserter(m_rows));
    }
}

void Patterns::append(std::span<const Pose> poses, Poses& patterns) const
{
    patterns.resize(patterns.size() + width());
    std::ranges::transform(m_pieces, patterns.end() - std::ssize(m_pieces),
                           [poses](int piece) { return poses[piece]; });
}

} // namespace cubewright::search
