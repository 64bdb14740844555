#pragma once

#include "core/solve/phases/phase.h"
#include "core/solve/restart.h"
#include "core/solve/solver.h"

namespace cubewright::phases {

/// Solves a puzzle by a plan of phases. Each hands many solutions to the next, which picks the lucky ones.
class PhasedSolver {
public:
    /// Its tables start unfilled.
    PhasedSolver(std::vector<PhasePlan> plans, const search::PoseGoal& solved);

    /// Loads or builds the tables. False if that was stopped.
    bool fill(const QString& name, const BuildContext& context);

    /// Empty if the restart was given up.
    std::optional<Solution> solve(const Poses& state, const Restart& restart) const;

private:
    const search::MoveSet& firstMoves() const { return *m_phases.front().plan().moves; }

    std::deque<Phase> m_phases;
    /// The ways to hold the puzzle that the plan tells apart. Each is a new chance.
    Poses m_rotations;
    /// The poses from which each piece can get home.
    search::PoseGoal m_sources;
};

} // namespace cubewright::phases
