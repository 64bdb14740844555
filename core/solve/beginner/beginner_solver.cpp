#include "core/solve/beginner/beginner_solver.h"

#include "core/cube/validity.h"
#include "core/messages/state_messages.h"
#include "core/puzzle/cube_types.h"
#include "core/solve/beginner/sight.h"
#include "core/solve/beginner/teaching.h"

#include <QCoreApplication>

namespace cubewright {

using namespace beginner;

bool BeginnerSolver::teaches(const PuzzleShape& shape)
{
    return shape.cubeSize() ? shape.cubeSize() <= largestSize : shape.name == "pyraminx";
}

CubeResult BeginnerSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    const int size = request.state.size();
    if (size > largestSize)
        return unsolved(SolveFault::Kind::WrongMethod);
    if (const auto faults = Inspector(size).faultsOf(Painting::of(request.state)); !faults.empty())
        return unsolved(SolveFault::Kind::Unreachable, describe(faults.front()));

    Walkthrough walkthrough(request.state);
    if (size > 3) {
        teachCentres(walkthrough);
        teachEdgePairs(walkthrough);
    }
    teachLayers(walkthrough);
    if (size == 3 && !request.pictures.empty())
        teachPictureCentres(walkthrough, request.pictures);
    if (size > 3 && m_pictureSolver && !isSolved(walkthrough.cube(), request.pictures)) {
        // Commutators need no tables, so the lesson is ready at once.
        const CubeResult rest = m_pictureSolver->solve(
            {.state = walkthrough.cube(), .pictures = request.pictures, .memoryMb = 0}, progress);
        if (!rest)
            return rest;
        walkthrough.beginStage(Stage::PictureCentres, everySticker);
        walkthrough.introduce({});
        walkthrough.play({.setUp = twistsOf(rest->moves),
                          .subject = positionsAt(size, "U R F D L B"),
                          .see = QCoreApplication::translate(
                              "Reduction", "The colours are done, but the pictures within the centres are "
                                           "not. Follow these moves: there is nothing in them to learn.")});
    }
    Solution solution = std::move(walkthrough).solution();
    return CubeSolution{movesOf(solution.moves), std::move(solution.steps)};
}

Solution BeginnerSolver::solvePyraminx(const PuzzleState& state)
{
    Walkthrough walkthrough(state);
    teachPyraminx(walkthrough);
    return std::move(walkthrough).solution();
}

} // namespace cubewright
