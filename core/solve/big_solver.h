#pragma once

#include "core/solve/pocket/pocket_solver.h"
#include "core/solve/reduction/reducer.h"
#include "core/solve/two_phase/two_phase_solver.h"

namespace cubewright {

/// Short solutions for sizes 4 and up: by reduction at 4 and 5, and otherwise by the general method.
class BigSolver : public CubeSolver {
public:
    /// Where reduction's tables would take more memory than is allowed, the general method does without.
    BigSolver(TableStore store, const PocketSolver& pocket, const TwoPhaseSolver& twoPhase,
              std::optional<int> memoryMb);

    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

private:
    struct Reduction {
        int size;
        reduction::TableSet tables;
        Lazy<reduction::Reducer> reducer;
    };

    /// The one that solves a request's cube or its frame, if any does.
    const Reduction* reductionFor(const CubeRequest& request) const;
    /// Solves the smallest frame, with face turns.
    std::optional<CubeSolution> solveFaces(const CubeRequest& request, const Progress& progress) const;

    TableStore m_store;
    std::optional<int> m_memoryMb;
    const PocketSolver& m_pocket;
    const TwoPhaseSolver& m_twoPhase;
    Reduction m_four{4, reduction::TableSet::Full};
    Reduction m_five{5, reduction::TableSet::Full};
    Reduction m_leanFive{5, reduction::TableSet::Lean};
};

} // namespace cubewright
