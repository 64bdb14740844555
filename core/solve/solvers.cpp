#include "core/solve/solvers.h"

#include "core/solve/beginner/beginner_solver.h"
#include "core/solve/big/big_solver.h"
#include "core/solve/learned/learned_solver.h"
#include "core/solve/optimal/optimal_solver.h"
#include "core/solve/pocket/pocket_solver.h"
#include "core/solve/solver_messages.h"
#include "core/solve/two_phase/two_phase_solver.h"

#include <QCoreApplication>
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

Result<Solution> Solvers::solve(const SolveRequest& request, const std::stop_token& stop,
                                const ProgressCallback& progress) const
{
    const int size = request.state.size();
    if (std::ranges::count(methodsFor(size), request.method) == 0) {
        return failure(QCoreApplication::translate("Solver", "The “%1” method does not solve the %2×%2×%2.")
                           .arg(nameOf(request.method), QString::number(size)));
    }
    if (isSolved(request.state, request.pictures))
        return Solution{.provedShortest = true};

    const ProgressCallback relay = [&](SolveProgress report) {
        if (report.best)
            makeHalfTurnsClockwise(*report.best);
        progress(report);
    };
    Result<Solution> solution =
        m_members->solverFor(request.method, size).solve(request, stop, progress ? relay : progress);
    if (!solution)
        return solution;
    makeHalfTurnsClockwise(*solution);
    CubeState result = request.state;
    result.apply(solution->moves);
    if (!isSolved(result, request.pictures)) {
        return failure(QCoreApplication::translate(
            "Solver", "The moves that were found do not solve this cube. This is a fault in Cubewright."));
    }
    if (request.maxLength && moveCount(size, solution->moves) > *request.maxLength)
        return failure(noSolutionWithinMessage(*request.maxLength));
    return solution;
}

} // namespace cubewright
