#pragma once

#include "core/solve/solver.h"
#include "core/solve/tables/lazy.h"
#include "core/solve/tables/table_store.h"
#include "core/solve/two_phase/start.h"

namespace cubewright {

/// Short solutions for the 3×3×3. Given a larger odd cube, it solves the corners, middle edges and fixed
/// centres.
class TwoPhaseSolver : public CubeSolver {
public:
    /// The memory that the large tables take, in MB.
    static constexpr int largeTablesMb = 700;

    /// The solution of one of several starts.
    struct Choice {
        std::size_t start = 0;
        CubeSolution solution;
    };

    TwoPhaseSolver(TableStore store, std::optional<int> memoryMb, int threads);
    ~TwoPhaseSolver() override;

    /// Uses the large tables only if both the solver's memory and the request's allow them.
    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

    /// The least total of moves spent and moves to go that it finds within a budget; a first solution is
    /// waited for beyond that. It always uses the small tables and never the clock, so nothing else decides
    /// the answer. Starts that cannot be solved are passed over. Empty if all are such, or if it was stopped
    /// too soon.
    std::optional<Choice> solveBestOf(std::span<const two_phase::Start> starts, NodeCount budget,
                                      const Progress& progress) const;

private:
    struct SmallTables;
    struct LargeTables;

    /// Null if it was stopped.
    const SmallTables* smallTables(const Progress& progress) const;

    TableStore m_store;
    int m_memoryMb;
    int m_threads;
    Lazy<SmallTables> m_small;
    Lazy<LargeTables> m_large;
};

} // namespace cubewright
