#pragma once

#include "core/solve/big/reduction/reducer.h"
#include "core/solve/two_phase/two_phase_solver.h"

namespace cubewright::big {

/// A few pictured centres cost fewer moves if they are left to commutators.
CentreKind centresToReduce(int size, const PictureMask& pictures);

/// What solveByReduction() works with. An odd cube needs no `four`, and a 4×4×4 no `five`.
struct ReductionTools {
    CentreKind centres;
    const Reducer* four;
    const Reducer* five;
    const TwoPhaseSolver& twoPhase;
};

/// Reduces one depth after another, from the inside out, and then solves the cube like a 3×3×3. Commutators
/// mend the centres that this leaves. Empty if it was stopped, or if a reduction found no way.
std::optional<CubeSolution> solveByReduction(const CubeState& state, const PictureMask& pictures,
                                             const ReductionTools& tools, const Restart& restart);

} // namespace cubewright::big
