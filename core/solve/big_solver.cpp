#include "core/solve/big_solver.h"

#include "core/solve/big/shortcut.h"
#include "core/solve/contest.h"
#include "core/solve/general/general_method.h"

namespace cubewright {

using namespace big;
using reduction::Reducer;

namespace {

using CubeMethod = Contest<CubeState, Move>::Method;

/// With few orbits, luck counts for more than effort.
int attemptsFor(int size)
{
    return size < 10 ? 16 : 1;
}

/// Attempts share the solution of the frame, until one brings more effort.
CubeMethod generalMethod(const CubeRequest& request, Stages stages, Frame frame, CubeMethod solveFrame)
{
    return [&request, stages, frame, solveFrame = std::move(solveFrame), effort = 0.0,
            moves = Moves()](const Attempt& attempt) mutable -> std::optional<CubeSolution> {
        if (attempt.effort > effort) {

            const std::optional<CubeSolution> solution =
                solveFrame({8 * attempt.effort, attempt.progress.part(0, 0)});
            if (!solution)
                return std::nullopt;
            moves = solution->moves;
            effort = attempt.effort;
        }
        return solveGenerally(request.state, request.pictures, stages, frame, moves, attempt);
    };
}

} // namespace

BigSolver::BigSolver(TableStore store, std::optional<int> memoryMb)
    : m_store(std::move(store)), m_memoryMb(memoryMb)
{
}

const BigSolver::Reduction* BigSolver::reductionFor(const CubeRequest& request) const
{
    const int size = request.state.size();
    // On larger cubes, reducing the frame saves too few moves to be worth its tables.
    if (size > 8 || std::ranges::contains(request.pictures, true))
        return nullptr;
    const Reduction& reduction = size % 2 == 0 ? m_four : size == 5 ? m_five : m_leanFive;
    const bool fits =
        !m_memoryMb || Reducer::tableBytes(reduction.size, reduction.tables) <= *m_memoryMb * 1'000'000ULL;
    return fits ? &reduction : nullptr;
}

std::optional<CubeSolution> BigSolver::solveFaces(const CubeRequest& request, const Progress& progress) const
{
    const CubeSolver& solver =
        request.state.size() % 2 == 0 ? static_cast<const CubeSolver&>(m_pocket) : m_twoPhase;
    const CubeResult solution = solver.solve(
        {.state = request.state, .pictures = request.pictures, .time = std::chrono::milliseconds(0)},
        progress.reportingTo({}));
    return solution ? std::optional(*solution) : std::nullopt;
}

CubeResult BigSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    const int size = request.state.size();
    Contest contest(request, progress);
    const bool wellMixed = isWellMixed(request.state);
    if (!wellMixed)
        contest.offer(findShortcut(request.state, request.pictures, progress));

    const Stages stages = request.wantsStages && !contest.isTimed() ? Stages::Separate : Stages::Mixed;
    const CubeMethod withoutTables =
        generalMethod(request, stages, Frame(2 + size % 2, size),
                      [&](const Attempt&) { return solveFaces(request, progress); });
    const Reduction* reduction = reductionFor(request);
    if (!reduction) {
        contest.run(withoutTables, attemptsFor(size), Repeats::Differ);
        return contest.verdict();
    }

    // It is good with a few stray pieces, and gives something to go on with while tables are being built.
    if (!wellMixed || (request.onShorter && !reduction->reducer.isReady()))
        contest.runQuickly(withoutTables);
    if (contest.isOver())
        return contest.verdict();
    const Reducer* reducer = reduction->reducer.get(progress, [&] {
        auto made = std::make_unique<Reducer>(reduction->size, reduction->tables);
        return made->fill({m_store, 1, progress}) ? std::move(made) : nullptr;
    });
    if (!reducer)
        return contest.verdict();

    const Frame frame(reduction->size, size);
    const CubeMethod reduce = [&](const Attempt& attempt) {
        return reducer->solve(frame.shrunk(request.state), m_twoPhase, attempt, request.isRepeatable);
    };
    if (frame.size() == size)
        contest.run(reduce, 1, Repeats::Agree);
    else
        contest.run(generalMethod(request, stages, frame, reduce), attemptsFor(size), Repeats::Differ);
    return contest.verdict();
}

} // namespace cubewright
