#pragma once

#include "core/document/puzzle.h"
#include "core/progress/progress.h"

namespace cubewright {

class Solvers;

/// How a puzzle is handed over.
enum class Handover { AsItIs, Solved, Scrambled };

/// What each is called on the command line.
inline constexpr std::array handoverKeys{"current", "solved", "scrambled"};

/// A puzzle as someone is given it, and a way to solve it, pictures included.
struct Challenge {
    PuzzleState start;
    Twists solution;
    /// From the solved puzzle to `start`. Empty if that is not known.
    Twists scramble;
};

/// The scramble of every gift of this shape, so that its page, film and printed solution agree.
Twists giftScramble(const PuzzleShape& shape);

/// Retraces the twists that mixed the puzzle where those are few, and otherwise asks a solver.
Result<Challenge> challengeOf(const Puzzle& puzzle, Handover handover, const Solvers& solvers,
                              const Progress& progress = {});

/// The puzzle as it is or, if that leaves nothing to solve, scrambled.
Result<Challenge> unsolvedChallengeOf(const Puzzle& puzzle, const Solvers& solvers,
                                      const Progress& progress = {});

} // namespace cubewright
