#pragma once

#include "core/solve/search/move_set.h"

namespace cubewright::phases {

/// The states that have come through some phases, shortest first. They are many, so each field is one array.
class Candidates {
public:
    explicit Candidates(std::size_t pieceCount) : m_pieceCount(pieceCount) {}

    /// `length` counts the moves of all phases. `path` is what the last did to the one before at `origin`.
    void add(std::span<const Pose> poses, int length, std::size_t origin,
             std::span<const search::MoveIndex> path)
    {
        Q_ASSERT(m_lengths.empty() || m_lengths.back() <= length);
        m_poses.insert(m_poses.end(), poses.begin(), poses.end());
        m_lengths.push_back(length);
        m_origins.push_back(origin);
        m_moves.insert(m_moves.end(), path.begin(), path.end());
        m_pathEnds.push_back(m_moves.size());
    }

    std::size_t size() const { return m_lengths.size(); }
    std::span<const int> lengths() const { return m_lengths; }
    std::span<const Pose> posesOf(std::size_t index) const
    {
        return std::span(m_poses).subspan(index * m_pieceCount, m_pieceCount);
    }
    std::size_t originOf(std::size_t index) const { return m_origins[index]; }
    std::span<const search::MoveIndex> pathOf(std::size_t index) const
    {
        return std::span(m_moves).first(m_pathEnds[index + 1]).subspan(m_pathEnds[index]);
    }

    /// Once the next phase is over, only the paths are needed.
    void forgetPoses() { m_poses = Poses(); }

private:
    std::size_t m_pieceCount;
    Poses m_poses;
    std::vector<int> m_lengths;
    std::vector<std::size_t> m_origins;
    search::Path m_moves;
    std::vector<std::size_t> m_pathEnds{0};
};

} // namespace cubewright::phases
