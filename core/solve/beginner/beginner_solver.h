#pragma once

#include "core/solve/solver.h"

namespace cubewright {

/// The tutor: solves a cube of up to five layers, or a Pyraminx, in steps that a person can learn. Their
/// words have beginner::colourMark() in place of each colour's name.
class BeginnerSolver : public CubeSolver {
public:
    /// `pictureSolver` sorts the pictures within the centres of a 4×4×4 or 5×5×5, which no beginner's method
    /// does.
    explicit BeginnerSolver(const CubeSolver* pictureSolver = nullptr) : m_pictureSolver(pictureSolver) {}

    static bool teaches(const PuzzleShape& shape);

    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;
    static Solution solvePyraminx(const PuzzleState& state);

private:
    const CubeSolver* m_pictureSolver;
};

} // namespace cubewright
