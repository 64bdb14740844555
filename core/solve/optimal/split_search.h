#pragma once

#include "core/progress/progress.h"
#include "core/solve/optimal/kernels.h"
#include "core/solve/search/node_budget.h"

namespace cubewright::optimal {

/// A set of solutions that have some half turns in a row at one place. In order, each consists of
///
///     front turns | half turns | middle turns | back turns
///
/// where the last front turn is a quarter turn, and the middle has as many turns as the table's radius, or
/// fewer if it is all that there is. Once the front and the back are chosen, the coordinate of the inverse
/// cube must be within that radius whatever the half turns are, because they do not change it. So one read of
/// the table rules them all out.
struct Split {
    int front = 0;
    int halves = 0;
    int back = 0;
    /// Whether all of the front turns but the first are quarter turns.
    bool onlyQuarters = false;

    /// About how many reads of the table its search makes.
    double cost() const;
};

/// One split of the solutions of one length.
struct SplitProblem {
    const Shuffles& shuffles;
    const PruningTable& table;
    Split split;
    /// The turns after those that led to the roots.
    int length = 0;
    /// Is given each solution, on any thread, and says whether that ends the search.
    std::function<bool(const Moves&)> accepts;
};

/// Visits the solutions that lie beyond some roots, and says whether it came to the end. `progress` is told,
/// on the caller's thread, the share that is done.
bool searchSplit(const SplitProblem& problem, std::vector<Node> roots, int threads, const Progress& progress,
                 search::NodeBudget& budget);

} // namespace cubewright::optimal
