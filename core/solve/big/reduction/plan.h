#pragma once

#include "core/solve/big/reduction/features.h"
#include "core/solve/stage.h"

#include <memory>

namespace cubewright::big {

/// Plans name their features, and tables refer to them by these.
using FeaturePointer = std::shared_ptr<const Feature>;
using Features = std::vector<FeaturePointer>;

/// A way to hold the cube and to name its colours, which costs no moves.
struct Symmetry {
    Moves rotation;
    /// The rotation by which the pieces' homes are renamed.
    Moves renaming;
};

/// A table of how far some features together are from the goal.
struct HeuristicPlan {
    Features features;
    /// How many patterns it keeps, nearest first.
    int capacity = 0;
    /// Its share in a pattern's score.
    int weight = 1;
};

/// Something more that a goal must have, which no feature can follow and so is left to luck.
using Condition = bool (*)(const Cube&);

/// All that sets one phase apart from another.
struct PhasePlan {
    Stage stage{};
    std::vector<Symmetry> symmetries{{}};
    Moves moves;
    /// With those of the heuristics, all that the goal depends on.
    Features features;
    std::vector<EdgeSet> choices{0};
    /// The goals are what these moves make of the solved cube with these choices.
    Moves goalMoves;
    std::vector<EdgeSet> goalChoices{0};
    Condition condition = nullptr;
    /// How many whole patterns nearest to the goals have their distance in a table.
    int perimeterCapacity = 0;
    /// The most telling comes first. With none, the perimeter must hold most patterns, and there is no beam.
    std::vector<HeuristicPlan> heuristics;
    /// At the usual effort, the patterns kept after each move, and the solutions handed to the next phase.
    int width = 0;
    int solutions = 0;
};

/// Whether a reduction brings each centre to its colour, or to its own place in a picture.
enum class CentreKind { Plain, Pictured };

/// The phases that leave a cube for face turns to solve.
std::vector<PhasePlan> planForFour(CentreKind centres);
std::vector<PhasePlan> planForFive(CentreKind centres);

// What the plans of both sizes are written with.

inline FeaturePointer shared(Feature feature)
{
    return std::make_shared<const Feature>(std::move(feature));
}

/// The axes about which some kinds of move are allowed. Half turns of the faces always are.
struct MoveAxes {
    std::vector<Axis> faceQuarters;
    std::vector<Axis> wideQuarters;
    std::vector<Axis> wideHalves{Axis::X, Axis::Y, Axis::Z};
};
Moves movesAbout(int size, const MoveAxes& axes);

/// No rotation, and the two that bring another axis to R and L.
std::array<Moves, 3> axisChanges(int size);

/// The same, with the colours renamed to match.
std::vector<Symmetry> everyAxis(int size);

std::vector<EdgeSet> edgeSetsWhere(bool (*holds)(EdgeSet));
/// Any even number of edges may count as flipped, and leave the reduced cube solvable. These are half of such
/// sets. Their complements need no search if a phase also takes every edge flipped for a goal.
std::vector<EdgeSet> flipChoices();

/// Odd wings would leave one edge of the reduced cube flipped.
bool wingsAreOdd(const Cube& cube);

} // namespace cubewright::big
