#pragma once

#include "core/solve/search/goal_search.h"
#include "core/solve/tables/lazy.h"
#include "core/solve/tables/recent.h"

namespace cubewright {

namespace square1 {
class Square1Solver;
}

/// Solves every puzzle but the N×N×N and the mirror cube. A small one gets the shortest solution, Square-1,
/// the FTO and the Megaminx go through phases, and any other through a stabiliser chain. Any number of
/// threads may use it at once.
class PuzzleSolver {
public:
    explicit PuzzleSolver(const search::Resources& resources);
    ~PuzzleSolver();

    /// When asked to stop, returns the best solution so far if there is one.
    SolveResult solve(const SolveRequest& request, const Progress& progress) const;

    /// A way to solve a state that is drawn evenly from all, with these limits on its length, which only a
    /// small puzzle can keep. Its tips come last, and count for the first limit alone. Empty if it was
    /// stopped.
    struct Draw {
        /// A state that takes fewer moves is drawn again.
        int leastDistance = 0;
        std::optional<int> exactLength;
    };
    Twists solveRandomState(const PuzzleShape& shape, const Draw& draw, Random& random,
                            const Progress& progress) const;

private:
    class ForPuzzle;

    std::shared_ptr<const ForPuzzle> solverFor(const PuzzleShape& shape, const PictureMask& pictures) const;

    search::Resources m_resources;
    Lazy<square1::Square1Solver> m_square1;
    /// A puzzle with pictures is scrambled as a plain one, so two are kept.
    Recent<std::pair<QString, PictureMask>, ForPuzzle, 2> m_solvers;
};

} // namespace cubewright
