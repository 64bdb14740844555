#pragma once

#include "core/solve/reduction/phase.h"
#include "core/solve/restart.h"
#include "core/solve/solver.h"
#include "core/solve/tables/build_context.h"

namespace cubewright::reduction {

/// Solves a 4×4×4 or 5×5×5 without pictures, by reducing it to a 3×3×3 in phases.
class Reducer {
public:
    /// Its tables start unfilled.
    Reducer(int size, TableSet tables);

    static std::size_t tableBytes(int size, TableSet tables);

    /// Loads or builds the tables. False if that was stopped.
    bool fill(const BuildContext& context);

    /// Empty if the restart was given up.
    std::optional<CubeSolution> solve(const CubeState& state, const CubeSolver& smallSolver,
                                      const Restart& restart, bool isRepeatable) const;

private:
    int m_size;
    TableSet m_tables;
    std::vector<Phase> m_phases;
};

} // namespace cubewright::reduction
