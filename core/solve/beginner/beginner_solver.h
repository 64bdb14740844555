#pragma once

#include "core/solve/solver.h"

#include <memory>

namespace cubewright {

/// The tutor: solves a 2×2×2 or a 3×3×3 layer by layer, in steps that a person can learn.
class BeginnerSolver : public CubeSolver {
public:
    BeginnerSolver();
    ~BeginnerSolver() override;

    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

private:
    struct Stages;
    std::unique_ptr<const Stages> m_stages;
};

} // namespace cubewright
