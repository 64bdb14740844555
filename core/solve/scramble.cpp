#include "core/solve/scramble.h"

#include "core/cube/facelets.h"
#include "core/puzzle/cube_types.h"
#include "core/puzzle/rewriting.h"
#include "core/puzzle/twin.h"
#include "core/solve/cubies.h"
#include "core/solve/puzzle_solver.h"
#include "core/solve/shuffle.h"

#include <numeric>

namespace cubewright {
namespace {

constexpr std::size_t shortestSolution = 4;
constexpr std::size_t pocketLength = 11;

/// Every arrangement of wings and of centres is possible, whatever the corners are.
CubeState randomFourByFour(Random& random)
{
    constexpr int size = 4;
    const Painting solved = Painting::of(CubeState(size));
    Painting painting = solved;
    const CubeState corners = Cubies::random(2, random).toState(2);
    for (int position = 0; position < stickerCount(2); ++position) {
        const auto [face, row, column] = placeOf(2, position);
        painting.colours[positionOf(size, {face, row * (size - 1), column * (size - 1)})] =
            static_cast<Colour>(corners.colourAt(position));
    }
    for (const Orbit& orbit : orbitsOf(size)) {
        if (orbit.kind() == PieceKind::Corner)
            continue;
        std::array<int, placementCount> homes{};
        std::iota(homes.begin(), homes.end(), 0);
        shuffleAlike(homes, random);
        for (int slot = 0; slot < placementCount; ++slot) {
            for (int side = 0; side < orbit.shape().stickers; ++side)
                painting.colours[orbit.at(slot)[side]] = solved.colours[orbit.at(homes[slot])[side]];
        }
    }
    return enteredCube(painting).value().state;
}

/// A solution of exactly 11 turns, the most that any 2×2×2 needs: a few random turns, and then the shortest
/// way. Empty if none turns up, which has never been seen.
Moves paddedSolution(const Solvers& solvers, const CubeState& state, Random& random)
{
    for (int tries = 0; tries < 100'000; ++tries) {
        Moves moves(1 + random() % 6);
        for (Move& move : moves)
            move = faceTurns[pocketTurns[random() % pocketTurns.size()]];
        CubeState rest = state;
        rest.apply(moves);
        std::ranges::copy(solvers.solveCube({.state = rest}).value().moves, std::back_inserter(moves));
        if (moves.size() == pocketLength && std::ranges::adjacent_find(moves, {}, &Move::face) == moves.end())
            return moves;
    }
    return {};
}

/// Competitions write no inner layer alone: 2R is Rw R'.
Moves inOuterBlocks(int size, std::span<const Move> moves)
{
    Moves result;
    for (const Move each : moves) {
        const Move move = each.fromNearerFace(size);
        result.push_back(Move::block(move.face, 1, move.last, move.turns));
        if (move.first > 1)
            result.push_back(Move::block(move.face, 1, move.first - 1, move.turns == 2 ? 2 : -move.turns));
    }
    return simplified(size, result);
}

/// Seven lines of ten turns of all but one face, each followed by a turn of the top the way that the last
/// went.
Twists megaminxScramble(const PuzzleShape& shape, Random& random)
{
    std::u16string text;
    for (int line = 0; line < 7; ++line) {
        bool isClockwise = false;
        for (int move = 0; move < 10; ++move) {
            isClockwise = random() % 2 == 0;
            text += move % 2 == 0 ? u'R' : u'D';
            text += isClockwise ? u"++ " : u"-- ";
        }
        text += isClockwise ? u"U " : u"U' ";
    }
    return shape.parse(text).value();
}

/// Article 4b3 of the WCA Regulations. Eleven moves are enough for any state, and give nothing away.
PuzzleSolver::Draw drawFor(const PuzzleShape& shape)
{
    if (shape.name == "pyraminx")
        return {6, 11};
    if (shape.name == "skewb")
        return {7, 11};
    // Six slashes are eleven moves at least.
    return {shape.name == "square1" ? 6 : 2};
}

} // namespace

Moves scramble(const Solvers& solvers, int size, Random& random, const Progress& progress)
{
    if (size > 4)
        return randomMoves(size, random);
    for (;;) {
        // A length, unlike a time, makes the same seed give the same scramble, as do the same tables.
        const CubeRequest request = size == 4
                                        ? CubeRequest{.state = randomFourByFour(random), .nodeBudget = 0}
                                        : CubeRequest{.state = Cubies::random(size, random).toState(size),
                                                      .maxLength = 21,
                                                      .memoryMb = 0};
        const CubeResult solution = solvers.solveCube(request, progress);
        if (progress.isStopped())
            return {};
        if (!solution || solution->moves.size() < shortestSolution)
            continue;
        if (const Moves moves = size == 2 ? paddedSolution(solvers, request.state, random) : solution->moves;
            !moves.empty())
            return inOuterBlocks(size, inverted(moves));
    }
}

Twists scramble(const Solvers& solvers, const PuzzleShape& shape, Random& random, const Progress& progress)
{
    if (const std::optional<int> size = layersOfTwins(shape))
        return twistsOf(scramble(solvers, *size, random, progress));
    if (shape.name == "megaminx")
        return megaminxScramble(shape, random);
    if (shape.stickerCount() > mostStickersForRandomStates)
        return shape.randomTwists(random);
    Twists twists =
        undoing(shape, solvers.puzzles().solveRandomState(shape, drawFor(shape), random, progress));
    if (shape.name == "pyraminx") {
        // Tips are written last, which changes nothing.
        const auto firstOther = std::ranges::find(twists, 2, &Twist::last);
        std::reverse(twists.begin(), firstOther);
        std::rotate(twists.begin(), firstOther, twists.end());
    }
    return twists;
}

} // namespace cubewright
