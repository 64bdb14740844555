#pragma once

#include "core/progress/progress.h"
#include "core/solve/optimal/kernels.h"
#include "core/solve/search/node_budget.h"

namespace cubewright::optimal {

/// The solutions that have some half turns in a row at one place. Half turns leave the inverse cube's
/// coordinate as it is, so the filter judges them without their being tried.
///
/// In order, such a solution has `front` turns, of which the last is a quarter turn; `halves` half turns;
/// as many turns as the filter's radius, or fewer if it has nothing else; and `back` turns.
struct Split {
    int front = 0;
    int halves = 0;
    int back = 0;
    /// Whether all of the front turns but the first are quarter turns.
    bool onlyQuarters = false;

    /// About how many reads of the filter its walk makes.
    double cost() const;
};

/// What a walk looks for.
struct Quest {
    const Shuffles& shuffles;
    const Filter& filter;
    Split split;
    /// The turns after those that led to the first nodes.
    int length = 0;
    /// Is given each solution, on any thread, and says whether that ends the walk.
    std::function<bool(const Moves&)> accepts;
};

/// Walks through the solutions of one split that lie beyond some nodes, and says whether it came to the end.
/// `progress` is told, on the caller's thread, the share that is done.
bool walkOnThreads(const Quest& quest, std::vector<Node> nodes, int threads, const Progress& progress,
                   search::NodeBudget& budget);

} // namespace cubewright::optimal
