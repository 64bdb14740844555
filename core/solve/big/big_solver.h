#pragma once

#include "core/solve/big/reduction_method.h"
#include "core/solve/pocket/pocket_solver.h"

namespace cubewright {

/// Short solutions for sizes 4 and up: by reduction where that is shorter, and otherwise by commutators.
class BigSolver : public CubeSolver {
public:
    /// Where reduction's tables would take more memory than is allowed, commutators do without.
    BigSolver(TableStore store, const PocketSolver& pocket, const TwoPhaseSolver& twoPhase,
              std::optional<int> memoryMb, int threads);

    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

private:
    const Lazy<big::Reducer>& reducerFor(int size, big::CentreKind centres) const;
    bool suitsReduction(const CubeRequest& request, big::CentreKind centres) const;
    /// Loads or builds the tables. Empty if that was stopped.
    std::optional<big::ReductionTools> toolsFor(int size, big::CentreKind centres,
                                                const Progress& progress) const;
    /// Solves the corners, and the midges and fixed centres of an odd cube.
    CubeResult solveWithFaceTurns(const CubeRequest& request, const Progress& progress) const;

    TableStore m_store;
    std::optional<int> m_memoryMb;
    int m_threads;
    const PocketSolver& m_pocket;
    const TwoPhaseSolver& m_twoPhase;
    /// By size from 4, and by kind of centres.
    std::array<std::array<Lazy<big::Reducer>, 2>, 2> m_reducers;
};

} // namespace cubewright
