#pragma once

#include "core/solve/search/ball.h"
#include "core/solve/solver.h"

namespace cubewright::search {

/// Keeps the patterns that are nearest to several goals, move after move, until some meet all.
class BeamSearch {
public:
    /// Says whether more are wanted.
    using Visitor = std::function<bool(std::size_t root, std::span<const MoveIndex> path)>;

    /// Takes sixteen moves at most.
    explicit BeamSearch(const Patterns& patterns);

    /// The ball must be complete. `weight` is what a move of its distance counts. Takes eight at most.
    void addHeuristic(const std::shared_ptr<const Ball>& ball, int weight);

    /// `roots` are patterns, each of which joins at its own length, shortest first. It goes on for a move
    /// after the first solution, and may find none. Returns the nodes that it scored, which the width bounds.
    NodeCount run(std::span<const Pose> roots, std::span<const int> lengths, std::size_t width,
                  const Visitor& visit, const Progress& progress) const;

private:
    class Run;

    struct Heuristic {
        std::shared_ptr<const Ball> ball;
        std::uint16_t weight;
        /// By slot of the ball's table, two bits a move: 1 more than what the move adds to the distance. So
        /// one lookup scores all of a pattern's children.
        Table<std::uint32_t> slopes;
    };

    const Patterns& m_patterns;
    std::vector<Heuristic> m_heuristics;
    std::vector<std::uint32_t> m_slots;
    /// By slot, pose and heuristic, so that one sum gives a pattern's key for each.
    Table<Key> m_keys;
};

} // namespace cubewright::search
