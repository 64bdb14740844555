#pragma once

#include "core/solve/reduction/guide.h"

namespace cubewright::reduction {

/// A plan, with all that follows from it. Its guides start unfilled.
struct Phase {
    Phase(int size, PhasePlan itsPlan);

    bool isGoal(const Pattern& pattern) const { return std::ranges::binary_search(goals, pattern); }

    PhasePlan plan;
    Patterns patterns;
    std::vector<Pattern> goals;
    /// The first is of whole patterns; the others are the plan's.
    std::vector<Guide> guides;

    /// By move.
    std::vector<Cube> turns;
    /// By view, what the cube is multiplied by on the left and on the right.
    std::vector<std::pair<Cube, Cube>> views;
};

} // namespace cubewright::reduction
