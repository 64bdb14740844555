#include "core/export/challenge.h"

#include "core/puzzle/rewriting.h"
#include "core/solve/solver_messages.h"
#include "core/solve/solvers.h"

namespace cubewright {

Twists giftScramble(const PuzzleShape& shape)
{
    Random random(1);
    return shape.randomTwists(random);
}

Result<Challenge> challengeOf(const Puzzle& puzzle, Handover handover, const Solvers& solvers,
                              const Progress& progress)
{
    const PuzzleShape& shape = puzzle.shape();
    if (handover == Handover::Solved)
        return Challenge{shape.solved()};
    const Twists mixing =
        simplified(shape, handover == Handover::Scrambled ? giftScramble(shape) : puzzle.latestTwists());
    Challenge challenge{handover == Handover::Scrambled ? solvedAfter(shape, mixing) : puzzle.state()};
    const PictureMask pictures = puzzle.look().artwork.mask();
    if (challenge.start.isSolved(pictures))
        return challenge;

    if (!shape.solved().firstBlocked(mixing) && solvedAfter(shape, mixing) == challenge.start) {
        challenge.scramble = mixing;
        challenge.solution = undoing(shape, mixing);
        // A solver would need about as many, and may first have to build its tables.
        if (std::ssize(mixing) <= shape.stickerCount() / 2)
            return challenge;
    }
    const SolveRequest request{.state = challenge.start, .pictures = pictures};
    const SolveResult found = solvers.solve(request, progress);
    if (progress.isStopped())
        return cancelled();
    if (found && (challenge.solution.empty() || found->moves.size() < challenge.solution.size()))
        challenge.solution = found->moves;
    else if (challenge.solution.empty())
        return failure(describe(found.error(), request));
    return challenge;
}

Result<Challenge> unsolvedChallengeOf(const Puzzle& puzzle, const Solvers& solvers, const Progress& progress)
{
    const bool isSolved = puzzle.state().isSolved(puzzle.look().artwork.mask());
    return challengeOf(puzzle, isSolved ? Handover::Scrambled : Handover::AsItIs, solvers, progress);
}

} // namespace cubewright
