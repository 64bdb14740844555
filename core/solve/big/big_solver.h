#pragma once

#include "core/solve/pocket/pocket_solver.h"
#include "core/solve/two_phase/two_phase_solver.h"

namespace cubewright {

namespace reduction {
class Reducer;
}

/// Short solutions for sizes 4 and up: by reduction at 4 and 5, and otherwise by the general method.
class BigSolver : public Solver {
public:
    /// Where reduction's tables would take more memory than is allowed, the general method stands in.
    BigSolver(TableStore store, std::optional<int> memoryMb);
    ~BigSolver() override;

    Result<Solution> solve(const SolveRequest& request, const std::stop_token& stop,
                           const ProgressCallback& progress) const override;

private:
    bool reduces(const SolveRequest& request) const;

    TableStore m_store;
    std::optional<int> m_memoryMb;
    PocketSolver m_pocket;
    TwoPhaseSolver m_twoPhase;
    /// By size, from 4.
    std::array<Lazy<reduction::Reducer>, 2> m_reducers;
};

} // namespace cubewright
