#pragma once

#include "core/solve/big/reduction/pattern_table.h"
#include "core/solve/big/reduction/plan.h"

namespace cubewright::big {

/// A plan, with all that follows from it. Its tables start unfilled.
struct Phase {
    Phase(int size, PhasePlan itsPlan);

    bool isGoal(const Pattern& pattern) const { return std::ranges::binary_search(goals, pattern); }

    PhasePlan plan;
    /// All that the plan names, in the order in which patterns hold them.
    Features features;
    Patterns patterns;
    std::vector<Pattern> goals;
    PatternTable perimeter;
    std::vector<PatternTable> heuristics;

    /// By move.
    std::vector<Cube> turns;
    /// By symmetry.
    std::vector<Cube> rotations;
    std::vector<Arrangement> renamings;
};

/// A cube that has been through some phases.
struct Candidate {
    Cube cube;
    /// Takes each piece's home to the one that the next phase is to bring it to.
    Arrangement renaming = inOrder();
    /// The moves so far, in all phases.
    int length = 0;
    /// Its index among the candidates of the phase before, and what this phase did to that one.
    int origin = 0;
    Moves moves;
};

} // namespace cubewright::big
