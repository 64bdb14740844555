#pragma once

#include "core/solve/solver.h"
#include "core/solve/tables/lazy.h"
#include "core/solve/tables/table_store.h"

namespace cubewright {

/// Short solutions for the 3×3×3. Given a larger odd cube, it solves the corners, middle edges and fixed
/// centres.
class TwoPhaseSolver : public CubeSolver {
public:
    /// The memory that the large tables take, in MB.
    static constexpr int largeTablesMb = 700;

    /// Uses the small tables, which are built in a moment and never cached.
    TwoPhaseSolver();

    /// Uses the large tables, which it builds on this many threads if the store lacks them.
    TwoPhaseSolver(TableStore store, int threads);

    ~TwoPhaseSolver() override;

    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

private:
    struct SmallTables;
    struct LargeTables;

    std::optional<TableStore> m_store;
    int m_threads = 1;
    Lazy<SmallTables> m_small;
    Lazy<LargeTables> m_large;
};

} // namespace cubewright
