#include "core/solve/optimal/optimal_solver.h"

#include "core/solve/goal.h"
#include "core/solve/optimal/search.h"
#include "core/solve/optimal/table_builder.h"
#include "core/solve/tables/build_context.h"
#include "core/solve/tables/physical_memory.h"

namespace cubewright {

using namespace optimal;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

/// Lengths up to this take the smallest table a hundredth of a second.
constexpr int shallowLength = 13;

QString nameOf(const TableSpec& spec)
{
    return QString("3x3x3-optimal-%1").arg(spec.megabytes);
}

} // namespace

/// One solve: the best solution so far, and the lengths below it that remain to be ruled out.
class OptimalSolver::Proof {

public:
    Proof(const OptimalSolver& solver, const CubeRequest& request, const Progress& progress,
          CubeSolution first)
        : m_solver(solver), m_request(request), m_progress(progress), m_best(std::move(first)),
          m_budget(request.nodeBudget),
          m_search(solver.m_shuffles.get(), m_best.moves, centresMatter() ? goalTest() : nullptr)
    {
        m_budget.spend(m_best.nodes);
    }

    CubeSolution run() &&
    {
        const auto makeSmallest = [this] { return m_solver.make(tables.front(), {}); };
        if (!ruleOutUpTo(shallowLength, *m_solver.m_smallest.get({}, makeSmallest)) || m_request.time == 0ms)
            return result();
        if (m_request.onShorter)
            m_request.onShorter(m_best);
        m_progress.report({ProgressReport::Kind::LoadingTables});
        const int memoryMb = std::min(m_request.memoryMb.value_or(m_solver.m_memoryMb), spareMemoryMb());
        if (const auto table = m_solver.prepare(tableWithin(memoryMb), m_progress)) {
            // Upright centres add turns that no table foresees, so their proof is usually out of reach.
            if (m_request.time || (!m_request.nodeBudget && (m_request.maxLength || centresMatter())))
                m_progress = m_progress.until(Clock::now() + m_request.time.value_or(60s));
            ruleOutUpTo(longestPath, *table);
        }
        return result();
    }

private:
    bool centresMatter() const
    {
        const Goal goal = Goal::aroundFixedPieces(m_request.state, m_request.pictures);
        return std::ranges::any_of(
            allFaces, [&](Face face) { return hasPicture(goal.pictures, positionOf(3, {face, 1, 1})); });
    }

    Search::GoalTest goalTest() const
    {
        return [&request = m_request](const Moves& moves) {
            CubeState state = request.state;
            state.apply(moves);
            return isSolved(state, request.pictures);
        };
    }

    bool isOpen() const
    {
        return m_length < std::ssize(m_best.moves) && m_length <= m_request.maxLength.value_or(m_length);
    }

    /// Returns whether there is more to do afterwards.
    bool ruleOutUpTo(int longest, const PruningTable& table)
    {
        for (; isOpen() && m_length <= longest; ++m_length) {
            const Progress progress = m_progress.as(ProgressReport::Kind::RulingOutLength, m_length);
            progress.report({.fraction = 0});
            const Search::Outcome outcome =
                m_search.tryLength(m_length, table, m_solver.m_threads, progress, m_budget);
            if (outcome.solution)
                m_best.moves = *outcome.solution;
            if (!outcome.exhausted)
                return false;
        }
        return isOpen();
    }

    CubeSolution result() const
    {
        return {.moves = m_best.moves,
                .provedShortest = m_length >= std::ssize(m_best.moves),
                .nodes = m_budget.spent()};
    }

    const OptimalSolver& m_solver;
    const CubeRequest& m_request;

    Progress m_progress;
    CubeSolution m_best;
    search::NodeBudget m_budget;
    Search m_search;
    /// No solution is shorter than this.
    int m_length = 1;
};

const TableSpec& OptimalSolver::tableWithin(int memoryMb)
{
    return *std::prev(std::ranges::upper_bound(tables, std::max(memoryMb, 1), {}, &TableSpec::megabytes));
}

int OptimalSolver::spareMemoryMb()
{
    return static_cast<int>(physicalMemory() / 1'000'000 * 2 / 3);
}

OptimalSolver::OptimalSolver(TableStore store, const TwoPhaseSolver& twoPhase, std::optional<int> memoryMb,
                             int threads)
    : m_store(std::move(store)), m_memoryMb(memoryMb.value_or(usualMemoryMb)), m_threads(threads),
      m_twoPhase(twoPhase)
{
}

OptimalSolver::~OptimalSolver() = default;

bool OptimalSolver::isAtHand(const TableSpec& spec) const
{
    const std::scoped_lock lock(m_mutex);
    return (m_largeMb == spec.megabytes && m_large->isReady()) || m_store.holds(nameOf(spec));
}

std::shared_ptr<const PruningTable> OptimalSolver::prepare(const TableSpec& spec,
                                                           const Progress& progress) const
{
    std::unique_lock lock(m_mutex);
    if (std::exchange(m_largeMb, spec.megabytes) != spec.megabytes)
        m_large = std::make_shared<Lazy<PruningTable>>();
    const std::shared_ptr holder = m_large;
    lock.unlock();
    return {holder, holder->get(progress, [&] { return make(spec, progress); })};
}

std::unique_ptr<PruningTable> OptimalSolver::make(const TableSpec& spec, const Progress& progress) const
{
    const TableStore nowhere({});
    const BuildContext context{spec.megabytes == tables.front().megabytes ? nowhere : m_store, m_threads,
                               progress};
    auto table = std::make_unique<PruningTable>(spec);
    const bool isFilled =
        context.store.fill(nameOf(spec), definitionOf(m_shuffles.get(), *table), table->words().bytes(),
                           [&] { return buildTable(m_shuffles.get(), *table, m_threads, context.progress); });
    return isFilled ? std::move(table) : nullptr;
}

CubeResult OptimalSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    CubeRequest quick{.state = request.state, .pictures = request.pictures, .memoryMb = 0};
    if (constexpr NodeCount enough = 500'000; request.nodeBudget)
        quick.nodeBudget = std::min(*request.nodeBudget, enough);
    else
        quick.time = 10ms;
    CubeResult first = m_twoPhase.solve(quick, progress.reportingTo({}));
    // The proof counts face turns, so it can start from nothing else.
    const auto isFaceTurn = [](Move move) { return move.last == 1; };
    if (first && request.known && request.known->size() <= first->moves.size() &&
        std::ranges::all_of(*request.known, isFaceTurn))
        first->moves = *request.known;
    return !first || first->provedShortest ? first : Proof(*this, request, progress, *first).run();
}

} // namespace cubewright
