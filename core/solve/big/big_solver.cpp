#include "core/solve/big/big_solver.h"

#include "core/solve/big/contest.h"
#include "core/solve/big/shortcut.h"
#include "core/solve/general/general_method.h"
#include "core/solve/reduction/reducer.h"

namespace cubewright {

using namespace big;
using reduction::Reducer;

BigSolver::BigSolver(TableStore store, std::optional<int> memoryMb)
    : m_store(std::move(store)), m_memoryMb(memoryMb)
{
}

BigSolver::~BigSolver() = default;

bool BigSolver::reduces(const SolveRequest& request) const
{
    const int size = request.state.size();
    return size <= 5 && std::ranges::count(request.pictures, true) == 0 &&
           (!m_memoryMb || *m_memoryMb >= Reducer::tableMegabytes(size));
}

Result<Solution> BigSolver::solve(const SolveRequest& request, const std::stop_token& stop,
                                  const ProgressCallback& progress) const
{
    const int size = request.state.size();
    Contest contest(request, stop, progress);
    const bool wellMixed = isWellMixed(request.state);
    if (!wellMixed)
        contest.offer(findShortcut(request.state, request.pictures, stop));

    const Contest::Method general = [&](const Attempt& attempt) {
        const Solver& frameSolver = size % 2 == 0 ? static_cast<const Solver&>(m_pocket) : m_twoPhase;
        const Stages stages = contest.isTimed() ? Stages::Mixed : Stages::Separate;
        return solveGenerally(request.state, request.pictures, stages, frameSolver, attempt);
    };
    if (!reduces(request)) {
        // With few orbits, luck counts for more than effort.
        contest.run(general, size < 10 ? 8 : 1, Contest::Repeats::Differ);
        return contest.verdict();
    }

    // The general method is good with a few stray pieces, and gives something to go on with while tables
    // are being built.
    const Lazy<Reducer>& lazy = m_reducers[size - 4];
    if (!wellMixed || (progress && !lazy.isReady()))
        contest.runQuickly(general);
    if (contest.isOver())
        return contest.verdict();
    const Reducer* reducer = lazy.get(stop, [&] {
        auto made = std::make_unique<Reducer>(size);
        return made->fill({m_store, 1, stop, progress}) ? std::move(made) : nullptr;
    });
    const Contest::Method reduce = [&](const Attempt& attempt) {
        return reducer->solve(request.state, m_twoPhase, attempt);
    };
    if (reducer)
        contest.run(reduce, 1, Contest::Repeats::Agree);
    return contest.verdict();
}

} // namespace cubewright
