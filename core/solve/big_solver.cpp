#include "core/solve/big_solver.h"

#include "core/solve/anytime_search.h"
#include "core/solve/big/shortcut.h"
#include "core/solve/general/general_method.h"

namespace cubewright {

using namespace big;
using reduction::Reducer;

namespace {

using CubeMethod = AnytimeSearch<CubeState, Move>::Algorithm;

/// With few orbits, luck counts for more than effort.
int restartsFor(int size)
{
    return size < 10 ? 16 : 1;
}

/// Restarts share the solution of the frame, until one brings more effort.
CubeMethod generalMethod(const CubeRequest& request, Stages stages, Frame frame, CubeMethod solveFrame)
{
    return [&request, stages, frame, solveFrame = std::move(solveFrame), effort = 0.0,
            moves = Moves()](const Restart& restart) mutable -> std::optional<CubeSolution> {
        if (restart.effort > effort) {

            const std::optional<CubeSolution> solution =
                solveFrame({8 * restart.effort, restart.progress.part(0, 0)});
            if (!solution)
                return std::nullopt;
            moves = solution->moves;
            effort = restart.effort;
        }
        return solveGenerally(request.state, request.pictures, stages, frame, moves, restart);
    };
}

} // namespace

BigSolver::BigSolver(TableStore store, const PocketSolver& pocket, const TwoPhaseSolver& twoPhase,
                     std::optional<int> memoryMb)
    : m_store(std::move(store)), m_memoryMb(memoryMb), m_pocket(pocket), m_twoPhase(twoPhase)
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
    const CubeResult solution = solver.solve({.state = request.state,
                                              .pictures = request.pictures,
                                              .time = std::chrono::milliseconds(0),
                                              .memoryMb = 0},
                                             progress.reportingTo({}));
    return solution ? std::optional(*solution) : std::nullopt;
}

CubeResult BigSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    const int size = request.state.size();
    AnytimeSearch anytime(request, progress);
    const bool wellMixed = isWellMixed(request.state);
    if (!wellMixed)
        anytime.offer(findShortcut(request.state, request.pictures, progress));

    const Stages stages = request.wantsStages && !anytime.hasBudget() ? Stages::Separate : Stages::Mixed;
    const CubeMethod withoutTables =
        generalMethod(request, stages, Frame(2 + size % 2, size),
                      [&](const Restart&) { return solveFaces(request, progress); });
    const Reduction* reduction = reductionFor(request);
    if (!reduction) {
        anytime.run(withoutTables, restartsFor(size), Repeats::Differ);
        return anytime.result();
    }

    // It is good with a few stray pieces, and gives something to go on with while tables are being built.
    if (!wellMixed || (request.onShorter && !reduction->reducer.isReady()))
        anytime.runQuickly(withoutTables);
    if (anytime.isOver())
        return anytime.result();
    const Reducer* reducer = reduction->reducer.get(progress, [&] {
        auto made = std::make_unique<Reducer>(reduction->size, reduction->tables);
        return made->fill({m_store, 1, progress}) ? std::move(made) : nullptr;
    });
    if (!reducer)
        return anytime.result();

    const Frame frame(reduction->size, size);
    const CubeMethod reduce = [&](const Restart& restart) {
        return reducer->solve(frame.shrunk(request.state), m_twoPhase, restart, request.isRepeatable);
    };
    if (frame.size() == size)
        anytime.run(reduce, 1, Repeats::Agree);
    else
        anytime.run(generalMethod(request, stages, frame, reduce), restartsFor(size), Repeats::Differ);
    return anytime.result();
}

} // namespace cubewright
