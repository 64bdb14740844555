#include "core/solve/big/big_solver.h"

#include "core/solve/anytime_search.h"
#include "core/solve/big/commutator_method.h"
#include "core/solve/big/shortcut.h"

namespace cubewright {

using namespace big;

namespace {

/// The sizes of the subcubes that a cube is reduced through.
std::vector<int> subcubeSizes(int size)
{
    if (size == 4)
        return {4};
    return size % 2 == 0 ? std::vector{4, 5} : std::vector{5};
}

} // namespace

BigSolver::BigSolver(TableStore store, const PocketSolver& pocket, const TwoPhaseSolver& twoPhase,
                     std::optional<int> memoryMb, int threads)
    : m_store(std::move(store)), m_memoryMb(memoryMb), m_threads(threads), m_pocket(pocket),
      m_twoPhase(twoPhase)
{
}

const Lazy<Reducer>& BigSolver::reducerFor(int size, CentreKind centres) const
{
    return m_reducers[size - 4][std::to_underlying(centres)];
}

bool BigSolver::suitsReduction(const CubeRequest& request, CentreKind centres) const
{
    // Nobody turns a larger cube by hand, and commutators answer for it in half the time or less.
    constexpr int largestSize = 40;
    const int size = request.state.size();
    if (size > largestSize)
        return false;
    std::size_t bytes = 0;
    for (const int subcubeSize : subcubeSizes(size))
        bytes += Reducer::tableBytes(subcubeSize, centres);
    const auto fits = [&](std::optional<int> memoryMb) {
        return !memoryMb || bytes <= *memoryMb * std::size_t{1'000'000};
    };
    return fits(m_memoryMb) && fits(request.memoryMb);
}

std::optional<ReductionTools> BigSolver::toolsFor(int size, CentreKind centres,
                                                  const Progress& progress) const
{
    ReductionTools tools{centres, nullptr, nullptr, m_twoPhase};
    const std::vector<int> sizes = subcubeSizes(size);
    const double share = 1.0 / static_cast<double>(sizes.size());
    for (double done = 0; const int subcubeSize : sizes) {
        const Reducer* reducer = reducerFor(subcubeSize, centres).get(progress, [&] {
            auto made = std::make_unique<Reducer>(subcubeSize, centres);
            return made->fill({m_store, m_threads, progress.part(done, done + share)}) ? std::move(made)
                                                                                       : nullptr;
        });
        if (!reducer)
            return std::nullopt;
        (subcubeSize == 4 ? tools.four : tools.five) = reducer;
        done += share;
    }
    return tools;
}

CubeResult BigSolver::solveWithFaceTurns(const CubeRequest& request, const Progress& progress) const
{
    const CubeSolver& solver =
        request.state.size() % 2 == 0 ? static_cast<const CubeSolver&>(m_pocket) : m_twoPhase;
    return solver.solve(
        {.state = request.state, .pictures = request.pictures, .nodeBudget = 0, .memoryMb = 0},
        progress.reportingTo({}));
}

CubeResult BigSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    const int size = request.state.size();
    AnytimeSearch anytime(request, progress);
    const bool wellMixed = isWellMixed(request.state);
    if (const auto shortcut =
            wellMixed ? std::nullopt : findShortcut(request.state, request.pictures, progress)) {
        anytime.offer(shortcut);
        // Above this size the other methods take far more moves than a shortcut may have.
        if (size > 5 && !anytime.hasBudget())
            return anytime.result();
    }

    std::optional<CubeResult> faceTurns;
    const auto byCommutators = [&](const Restart& restart) {
        if (!faceTurns)
            faceTurns = solveWithFaceTurns(request, progress);
        return *faceTurns ? solveByCommutators(request.state, request.pictures, (*faceTurns)->moves, restart)
                          : std::nullopt;
    };
    const CentreKind centres = centresToReduce(size, request.pictures);
    if (!suitsReduction(request, centres)) {
        // With few orbits, luck counts for more than effort.
        anytime.run(byCommutators, size < 10 ? 16 : 1, Repeats::Differ);
        return anytime.result();
    }

    // They are good with a few stray pieces, and give something to go on with while tables are being built.
    const bool isReady = std::ranges::all_of(
        subcubeSizes(size), [&](int subcubeSize) { return reducerFor(subcubeSize, centres).isReady(); });
    if (!wellMixed || (request.onShorter && !isReady))
        anytime.runQuickly(byCommutators);
    if (anytime.isOver())
        return anytime.result();
    if (const std::optional<ReductionTools> tools = toolsFor(size, centres, progress)) {
        const auto byReduction = [&](const Restart& restart) {
            const auto solution = solveByReduction(request.state, request.pictures, *tools, restart);
            return solution || restart.progress.isStopped() ? solution : byCommutators(restart);
        };
        anytime.run(byReduction, 1, size <= 5 ? Repeats::Agree : Repeats::Differ);
    }
    return anytime.result();
}

} // namespace cubewright
