#pragma once

#include "core/solve/search/pose_goal.h"
#include "core/solve/stage.h"

namespace cubewright::phases {

/// A part of what a phase must do: to bring the pieces that this goal sees to where the next phase's moves
/// can solve them.
struct Subgoal {
    search::PoseGoal goal;
    /// What a move of its distance counts in a beam search's score.
    int weight = 1;
};

/// One step down a chain of subgroups.
struct PhasePlan {
    Stage stage{};
    std::shared_ptr<const search::MoveSet> moves;
    /// With one subgoal, all ways are tried, shortest first. With several, a beam search follows their
    /// tables.
    std::vector<Subgoal> subgoals;
    /// At the usual effort: the solutions handed to the next phase, and the nodes that a beam keeps.
    int solutions = 1;
    int width = 0;
    /// About how many patterns the table of a single subgoal holds at most. Those of a beam hold all.
    double tableSize = 2e7;
};

/// No plan's tables take more.
inline constexpr std::size_t tableBytes = 220'000'000;

/// Empty for a puzzle that has no plan. With pictures, every sticker ends at home and upright.
std::vector<PhasePlan> plansFor(const std::shared_ptr<const PosedShape>& shape, bool hasPictures);

} // namespace cubewright::phases
