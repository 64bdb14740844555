#pragma once

#include "core/cube/random_moves.h"
#include "core/solve/beginner/layer_method.h"

/// Fresh positions for the lessons. Each is one that the rules lead to from a random cube.
namespace cubewright::course {

/// A solved cube, with the last colour on top.
CubeState heldForSolving(int size);

/// Mixed, and held any way.
CubeState randomPosition(int size, Random& random);

/// A stage is done, and the next is not.
CubeState positionAfter(int size, int stage, Random& random);

struct Case {
    CubeState startOfStage;
    /// The rule applies here.
    CubeState position;
    beginner::Choice choice;
};
Case caseFor(int size, int stage, int rule, Random& random);

/// The identities of the stickers that a choice is about.
std::vector<int> subjectOf(const beginner::Choice& choice, const CubeState& state);

/// The one that takes least setting up.
beginner::Choice handiestOf(std::span<const beginner::Choice> choices);

} // namespace cubewright::course
