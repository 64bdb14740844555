#pragma once

#include "core/solve/big/attempt.h"
#include "core/solve/reduction/phase.h"
#include "core/solve/tables/build_context.h"

namespace cubewright::reduction {

/// Solves a 4×4×4 or 5×5×5 without pictures, by reducing it to a 3×3×3 in phases.
class Reducer {
public:
    /// Its tables start unfilled.
    explicit Reducer(int size);

    /// The memory that the tables of a size take.
    static int tableMegabytes(int size);

    /// Loads or builds the tables. False if that was stopped.
    bool fill(const BuildContext& context);

    /// Empty if the attempt was given up.
    std::optional<Solution> solve(const CubeState& state, const Solver& smallSolver,
                                  const big::Attempt& attempt) const;

private:
    int m_size;
    std::vector<Phase> m_phases;
};

} // namespace cubewright::reduction
