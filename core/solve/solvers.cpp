#include "core/solve/solvers.h"

#include "core/puzzle/cube_shape.h"
#include "core/puzzle/cube_types.h"
#include "core/puzzle/twin.h"
#include "core/solve/beginner/beginner_solver.h"
#include "core/solve/big/big_solver.h"
#include "core/solve/finder.h"
#include "core/solve/learned/learned_solver.h"
#include "core/solve/methods/method_solver.h"
#include "core/solve/optimal/optimal_solver.h"
#include "core/solve/pocket/pocket_solver.h"
#include "core/solve/puzzle_solver.h"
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
void makeHalfTurnsClockwise(CubeSolution& solution)
{
    for (Move& move : solution.moves)
        move.turns = move.turns == -2 ? std::int8_t{2} : move.turns;
}

Solution inTwists(CubeSolution solution)
{
    return {twistsOf(solution.moves), std::move(solution.steps), solution.provedShortest, solution.nodes};
}

CubeRequest forCube(const SolveRequest& request, const CubeState& cube)
{
    CubeRequest result{cube,         request.pictures,   request.method,  request.maxLength,
                       request.time, request.nodeBudget, request.memoryMb};
    if (request.known)
        result.known = movesOf(*request.known);
    if (request.onShorter)
        result.onShorter = [&request](const CubeSolution& shorter) { request.onShorter(inTwists(shorter)); };
    return result;
}

} // namespace

struct Solvers::Members {
    explicit Members(const SolverOptions& options)
        : store(options.cacheFolder.value_or(defaultCacheFolder())),
          threads(options.threads.value_or(QThread::idealThreadCount())),
          twoPhase(store, options.memoryMb, threads), optimal(store, twoPhase, options.memoryMb, threads),
          learned(options.networkFile, threads), big(store, pocket, twoPhase, options.memoryMb, threads),
          resources{store, threads, options.memoryMb.value_or(256) * std::size_t{1'000'000}},
          puzzles(resources), finder(resources)
    {
    }

    const CubeSolver& solverFor(Method method, int size) const
    {
        if (method == Method::Beginner)
            return beginner;
        if (method == Method::Learned)
            return learned;
        if (method == Method::Cfop || method == Method::Roux)
            return cubers;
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
    BigSolver big;
    BeginnerSolver beginner{&big};
    methods::MethodSolver cubers{store, beginner};
    search::Resources resources;
    PuzzleSolver puzzles;
    Finder finder;
};

Solvers::Solvers(const SolverOptions& options) : m_members(std::make_unique<Members>(options)) {}

Solvers::~Solvers() = default;

std::vector<Method> Solvers::methodsFor(const PuzzleShape& shape)
{
    using enum Method;
    const std::optional<int> size = shape.cubeSize();
    std::vector methods{Short};
    // Square-1's solver counts slashes, and so proves nothing about moves.
    if (size ? size <= 3 : !shape.changesShape || isBox(shape))
        methods.push_back(Optimal);
    if (BeginnerSolver::teaches(shape))
        methods.push_back(Beginner);
    if (size == 3)
        methods.insert(methods.end(), {Cfop, Roux});
    if (size && size <= 3)
        methods.push_back(Learned);
    return methods;
}

const TableStore& Solvers::store() const
{
    return m_members->store;
}

const TwoPhaseSolver& Solvers::twoPhase() const
{
    return m_members->twoPhase;
}

const OptimalSolver& Solvers::optimal() const
{
    return m_members->optimal;
}

const PuzzleSolver& Solvers::puzzles() const
{
    return m_members->puzzles;
}

const Finder& Solvers::finder() const
{
    return m_members->finder;
}

const methods::StageSearches& Solvers::stages() const
{
    return m_members->cubers.searches();
}

QString Solvers::nameOf(Method method)
{
    return std::array{"short", "optimal", "beginner", "learned", "cfop", "roux"}[static_cast<int>(method)];
}

SolveResult Solvers::solve(const SolveRequest& request, const Progress& progress) const
{
    if (!std::ranges::contains(methodsFor(request.state.shape()), request.method))
        return unsolved(SolveFault::Kind::WrongMethod);
    if (const std::optional<CubeState> cube = asCube(request.state))
        return solveCube(forCube(request, *cube), progress).transform(inTwists);
    if (request.state.isSolved(request.pictures))
        return Solution{.provedShortest = true};

    SolveResult solution = request.method == Method::Beginner ? BeginnerSolver::solvePyraminx(request.state)
                                                              : puzzles().solve(request, progress);
    if (!solution)
        return solution;
    PuzzleState result = request.state;
    if (result.firstBlocked(solution->moves))
        return unsolved(SolveFault::Kind::WrongAnswer);
    result.apply(solution->moves);
    if (!result.isSolved(request.pictures))
        return unsolved(SolveFault::Kind::WrongAnswer);
    if (request.maxLength && result.shape().moveCount(solution->moves) > *request.maxLength)
        return unsolved(SolveFault::Kind::NoneWithinLength);
    return solution;
}

CubeResult Solvers::solveCube(const CubeRequest& request, const Progress& progress) const
{
    const int size = request.state.size();
    if (!std::ranges::contains(methodsFor(*cubeShape(size)), request.method))
        return unsolved(SolveFault::Kind::WrongMethod);
    if (isSolved(request.state, request.pictures))
        return CubeSolution{.provedShortest = true};

    std::optional<CubeRequest> relaying;
    if (request.onShorter) {
        relaying.emplace(request).onShorter = [&request](CubeSolution shorter) {
            makeHalfTurnsClockwise(shorter);
            request.onShorter(shorter);
        };
    }
    CubeResult solution =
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
