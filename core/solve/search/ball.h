#pragma once

#include "core/progress/progress.h"
#include "core/solve/search/projection.h"

namespace cubewright::search {

/// The patterns within some distance of a goal, found breadth first, with their exact distances.
class Ball {
public:
    Ball(const Projection& projection, const Poses& goals);

    /// With the next shell. Null if it was stopped.
    std::shared_ptr<const Ball> grown(const Progress& progress) const;
    /// With all shells, or as many as hold about so many patterns. Null if it was stopped.
    static std::shared_ptr<const Ball> upTo(double patternCount, const Projection& projection,
                                            const Poses& goals, const Progress& progress);

    const Projection& projection() const { return m_projection; }
    const DistanceTable& distances() const { return m_distances; }
    int radius() const { return static_cast<int>(m_shells.size()) - 1; }
    /// Whether no other pattern leads to the goal.
    bool isComplete() const { return m_shells.back().empty(); }
    bool canGrow() const { return !isComplete() && radius() + 1 < DistanceTable::absent; }
    std::size_t shellSize(int distance) const { return m_shells[distance].size(); }
    /// A guess at how many patterns lie within a larger radius.
    double expectedSize(int radius) const;
    std::size_t bytes() const { return m_distances.bytes() + m_distances.size() * sizeof(Arrival); }
    static double bytesFor(double patternCount);

    /// Makes the patterns of a shell. That is quickest in their order.
    class Reader {
    public:
        explicit Reader(const Ball& ball);

        const Pose* patternAt(int distance, std::size_t index);
        MoveIndex lastMoveAt(int distance, std::size_t index) const;

    private:
        const Ball& m_ball;
        /// By distance, the pattern that was made last.
        std::vector<std::size_t> m_indices;
        Poses m_patterns;
    };

private:
    /// The index of a pattern's parent in its shell, times the number of moves, plus the move from there.
    using Arrival = std::uint32_t;

    Ball(const Ball& inner, std::size_t room);

    const Projection& m_projection;
    Poses m_goals;
    DistanceTable m_distances;
    std::vector<std::vector<Arrival>> m_shells;
};

} // namespace cubewright::search
