#pragma once

#include "core/solve/solver.h"

namespace cubewright {

/// Why a request got no solution.
QString describe(const SolveFault& fault, const SolveRequest& request);
QString describe(const SolveFault& fault, const CubeRequest& request);

/// What a solver is busy with.
QString describe(const ProgressReport& report);

QString stageName(Stage stage);

} // namespace cubewright
