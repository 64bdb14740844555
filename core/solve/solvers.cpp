#include "core/solve/solvers.h"

#include "core/solve/beginner/beginner_solver.h"
#include "core/solve/big_solver.h"
#include "core/solve/learned/learned_solver.h"
#include "core/solve/optimal/optimal_solver.h"
#include "core/solve/pocket/pocket_solver.h"
#include "core/solve/two_phase/two_phase_solver.h"

#include <QStandardPaths>
#include <QThread>
#include <algorithm>

namespace cubewright {
namespace {

QString defaultCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/tables";
}

/// Nobody writes L2', which is what R2 becomes in a mirror or from the opposite face.
void makeHalfTurnsClockwise(Solution& solution)
{
    for (Move& move : solution.moves)
        move.turns = move.turns == -2 ? std::int8_t{2} : move.turns;
}

} // namespace

struct Solvers::Members {
    explicit Members(const SolverOptions& options)
        : store(options.cacheFolder.value_or(defaultCacheFolder())),
          threads(options.threads.value_or(QThread::idealThreadCount())),
          twoPhase(options.memoryMb >= TwoPhaseSolver::largeTablesMb ? TwoPhaseSolver(store, threads)
                                                                     : TwoPhaseSolver()),
          optimal(store, options.memoryMb, threads), learned(options.networkFile, threads),
          big(store, options.memoryMb)
    {
    }

    const Solver& solverFor(Method method, int size) const
    {
        if (method == Method::Beginner)
            return beginner;
        if (method == Method::Learned)
            return learned;
        if (size == 2)
            return pocket;
        if (size > 3)
            return big;
        if (method == Method::Optimal)
            return optimal;
        return twoPhase;
    }

    TableStore store;
    int threads;
    PocketSolver pocket;
    TwoPhaseSolver twoPhase;
    OptimalSolver optimal;
    LearnedSolver learned;
    BeginnerSolver beginner;
    BigSolver big;
};

Solvers::Solvers(const SolverOptions& options) : m_members(std::make_unique<Members>(options)) {}

Solvers::~Solvers() = default;

std::vector<Method> Solvers::methodsFor(int size)
{
    switch (size) {
    case 2:
    case 3: return {Method::Short, Method::Optimal, Method::Beginner, Method::Learned};
    default: return {Method::Short};
    }
}

const TableStore& Solvers::store() const
{
    return m_members->store;
}

const OptimalSolver& Solvers::optimal() const
{
    return m_members->optimal;
}

QString Solvers::nameOf(Method method)
{
    return std::array{"short", "optimal", "beginner", "learned"}[static_cast<int>(method)];
}

SolveResult Solvers::solve(const SolveRequest& request, const Progress& progress) const
{
    const int size = request.state.size();
    if (std::ranges::count(methodsFor(size), request.method) == 0)
        return unsolved(SolveFault::Kind::WrongMethod);
    if (isSolved(request.state, request.pictures))
        return Solution{.provedShortest = true};

    std::optional<SolveRequest> relaying;
    if (request.onShorter) {
        relaying.emplace(request).onShorter = [&request](Solution shorter) {
            makeHalfTurnsClockwise(shorter);
            request.onShorter(shorter);
        };
    }
    SolveResult solution =
        m_members->solverFor(request.method, size).solve(relaying ? *relaying : request, progress);
    if (!solution)
        return solution;
    makeHalfTurnsClockwise(*solution);
    CubeState result = request.state;
    result.apply(solution->moves);
    if (!isSolved(result, request.pictures))
        return unsolved(SolveFault::Kind::WrongAnswer);
    if (request.maxLength && moveCount(size, solution->moves) > *request.maxLength)
        return unsolved(SolveFault::Kind::NoneWithinLength);
    return solution;
}

} // namespace cubewright
