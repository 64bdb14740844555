#include "core/solve/scramble.h"

#include "core/cube/facelets.h"
#include "core/puzzle/cube_types.h"
#include "core/solve/cubies.h"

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
        // std::shuffle would give a seed another meaning on each platform.
        std::array<int, placementCount> homes{};
        std::iota(homes.begin(), homes.end(), 0);
        for (int slot = 1; slot < placementCount; ++slot)
            std::swap(homes[slot], homes[random() % (slot + 1)]);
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

} // namespace

Moves scramble(const Solvers& solvers, int size, Random& random, const Progress& progress)
{
    if (size > 4)
        return randomMoves(size, random);
    for (;;) {
        // A length, unlike a time, makes the same seed give the same scramble.
        const CubeRequest request =
            size == 4 ? CubeRequest{.state = randomFourByFour(random), .isRepeatable = true}
                      : CubeRequest{.state = Cubies::random(size, random).toState(size), .maxLength = 21};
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
    const std::optional<int> size = shape.cubeSize();
    return size ? twistsOf(scramble(solvers, *size, random, progress)) : shape.randomTwists(random);
}

} // namespace cubewright
