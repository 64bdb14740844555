#pragma once

#include "core/solve/reduction/fields.h"
#include "core/solve/stage.h"

namespace cubewright::reduction {

/// A way of looking at the cube, which costs no moves.
struct View {
    Moves rotation;
    /// The rotation by which the pieces' homes are renamed.
    Moves renaming;
};

/// A table of the distances from the goal of the patterns that some fields make.
struct GuidePlan {
    /// Indices of the phase's fields.
    std::vector<int> fields;
    /// How many patterns it keeps, nearest first.
    int capacity = 0;
    /// What a move of distance counts in a pattern's score.
    int weight = 1;
};

/// All that sets one phase apart from another.
struct PhasePlan {
    /// Untranslated, in the context "Solver".
    Stage stage{};
    std::vector<View> views{{}};
    Moves moves;
    std::vector<Field> fields;
    std::vector<EdgeSet> choices{0};
    /// The goals are what these moves make of the solved cube with this choice.
    Moves goalMoves;
    EdgeSet goalChoice = 0;
    /// Something more that a goal must have, which is left to luck. It gets the wings' homes.
    bool (*accepts)(const Arrangement& wings) = nullptr;
    /// The capacity of the table of whole patterns, from any of which the way to a goal is known.
    int nearCapacity = 0;
    /// With none, the table of whole patterns must hold most of them, and all ways are tried, shortest first.
    std::vector<GuidePlan> guides;
    /// At the usual effort, the patterns kept after each move, and the solutions handed to the next phase.
    int width = 0;
    int solutions = 0;
};

/// Lean tables take half the time to build, and cost a move or two.
enum class TableSet { Full, Lean };

/// The phases that leave a cube of size 4 or 5 for face turns to solve.
std::vector<PhasePlan> plansFor(int size, TableSet tables);

} // namespace cubewright::reduction
