#pragma once

#include "core/solve/search/ball.h"

namespace cubewright::search {

/// Keeps the most promising patterns, move after move, until some meet all of several goals. It scores them
/// by naive Bayes: by how much more usual each of their distances is a few moves from the goal than anywhere.
/// So a distance counts only once the end is near enough for it to tell something.
class BeamSearch {
public:
    /// Says whether more are wanted.
    using Visitor = std::function<bool(std::size_t root, std::span<const MoveIndex> path)>;

    /// Takes sixteen moves at most. A good solution has about `usualLength`, with those before its root.
    BeamSearch(const Patterns& patterns, int usualLength);

    /// The ball must be complete. Takes eight at most.
    void addHeuristic(const std::shared_ptr<const Ball>& ball);

    /// `roots` are patterns, each of which joins at its own length, shortest first. It goes on for a few
    /// moves after the first solution, and may find none.
    void run(std::span<const Pose> roots, std::span<const int> lengths, std::size_t width,
             const Visitor& visit, const Progress& progress) const;

private:
    class Run;

    using Scores = std::array<std::uint8_t, DistanceTable::absent + 2>;

    struct Heuristic {
        std::shared_ptr<const Ball> ball;
        /// By the moves that are left, and by 1 more than the distance.
        std::vector<Scores> scores;
        /// By slot of the ball's table, two bits a move: 1 more than what the move adds to the distance. So
        /// one lookup scores all of a pattern's children.
        Table<std::uint32_t> slopes;
    };

    std::vector<Scores> scoresFor(const Ball& ball) const;

    const Patterns& m_patterns;
    int m_usualLength;
    std::vector<Heuristic> m_heuristics;
    std::vector<std::uint32_t> m_slots;
    /// By slot, pose and heuristic, so that one sum gives a pattern's key for each.
    Table<Key> m_keys;
};

} // namespace cubewright::search
