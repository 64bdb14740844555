#pragma once

#include "core/progress/progress.h"
#include "core/solve/optimal/kernels.h"
#include "core/solve/search/node_budget.h"

#include <optional>

namespace cubewright::optimal {

/// Looks for the solutions of one cube, a length at a time.
class Search {
public:
    /// Says whether turns that bring every corner and edge home will do. Any thread may call it.
    using GoalTest = std::function<bool(const Moves&)>;

    /// The cube is the one that `solution` solves. Without a goal test, its symmetry is used to look less.
    Search(const Shuffles& shuffles, const Moves& solution, GoalTest goalTest = {});

    struct Outcome {
        std::optional<Moves> solution;
        /// Whether there is no solution of that length.
        bool exhausted = false;
    };

    /// All shorter lengths must have been ruled out. `progress` is told, on the caller's thread, the
    /// share that is done.
    Outcome tryLength(int length, const PruningTable& table, int threads, const Progress& progress,
                      search::NodeBudget& budget) const;

private:
    /// The nodes after the first few turns, one for each set that the cube's symmetry makes alike.
    std::vector<Node> rootsOf(const Position& start, int turns, int length) const;

    const Shuffles& m_shuffles;
    Position m_start;
    GoalTest m_goalTest;
    /// Those other than the identity that leave the cube as it is.
    std::vector<SymmetryShuffles> m_symmetries;
};

} // namespace cubewright::optimal
