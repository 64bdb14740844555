#include "core/solve/two_phase/two_phase_solver.h"

#include "core/solve/parallel.h"
#include "core/solve/two_phase/search.h"

#include <algorithm>

namespace cubewright {

using namespace two_phase;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

/// More than any solution takes.
constexpr int unlimitedLength = 50;
/// A first solution that takes more than this is of a symmetric pattern.
constexpr NodeCount patience = 10'000'000;
/// Even where a request allows nothing, a first solution is waited for this long.
constexpr NodeCount nodesForFirstSolution = 50 * patience;

/// When to stop, as in a request.
struct Limits {
    std::optional<int> maxTotal;
    std::optional<Clock::duration> time;
    std::optional<NodeCount> nodes;
};

/// Runs searches until some limits are reached, and keeps the best solution.
template <typename FirstTable>
class Shortener {
public:
    using Choice = TwoPhaseSolver::Choice;

    Shortener(const Tables<FirstTable>& tables, std::span<const Start> starts, const Limits& limits,
              const Progress& progress, std::function<void(const CubeSolution&)> onShorter = {})
        : m_tables(tables), m_starts(starts), m_limits(limits), m_progress(progress),
          m_onShorter(std::move(onShorter)),
          m_leastSpent(std::ranges::min_element(starts, {}, &Start::spent) - starts.begin()),
          m_maxTotal(limits.maxTotal.value_or(starts[m_leastSpent].spent + unlimitedLength))
    {
    }

    void run()
    {
        bool stalled = false;
        bool exhausted = shorten(Scope::Wide, m_maxTotal, [&] {
            stalled = !m_best && m_nodes > patience && m_maxTotal > m_starts[m_leastSpent].spent + 20;
            return !stalled && wantsMore();
        });
        for (int detour = 2; stalled && !m_best && detour <= 8 && wantsMore(); detour += 2)
            takeDetour(detour);
        if (stalled && wantsMore())
            exhausted = shorten(Scope::Wide, m_maxTotal, [&] { return wantsMore(); });
        m_isProved = exhausted && m_maxTotal - m_starts[m_leastSpent].spent <= longestSecondPhase;
    }

    /// After run(), makes sure that one cube near to solved gets a shortest solution, whatever the limits.
    void ruleOutShortSolutions()
    {
        Q_ASSERT(m_starts.size() == 1 && m_starts.front().spent == 0);
        constexpr int alwaysShortest = 10;
        if (!m_isProved && m_depth <= alwaysShortest && !m_starts.front().centresMatter()) {
            m_isProved = shorten(Scope::Narrow, std::min(m_maxTotal, alwaysShortest), [] { return true; }) &&
                         m_maxTotal <= alwaysShortest;
        }
    }

    std::optional<Choice> result()
    {
        if (m_best) {
            m_best->solution.provedShortest = m_isProved;
            m_best->solution.nodes = m_nodes;
        }
        return std::move(m_best);
    }

private:
    bool wantsMore() const
    {
        const auto time = [&] { return Clock::now() - m_start; };
        const bool hasNodes = !m_limits.nodes || m_nodes < *m_limits.nodes;
        // A budget in nodes takes the place of the usual time.
        const auto hasTime = [&](Clock::duration usual) {
            return (m_limits.nodes && !m_limits.time) || time() < m_limits.time.value_or(usual);
        };
        if (m_limits.maxTotal)
            return !m_best && hasNodes && hasTime(60s);
        if (hasNodes && hasTime(100ms))
            return true;
        if (!m_best)
            return m_nodes < nodesForFirstSolution;
        const int acceptable = m_starts[m_best->start].centresMatter() ? 26 : 20;
        return !m_limits.nodes && std::ssize(m_best->solution.moves) > acceptable && time() < 5s;
    }

    void keep(std::size_t start, Moves moves)
    {
        m_maxTotal = m_starts[start].spent + static_cast<int>(moves.size()) - 1;
        m_best = {start, {.moves = std::move(moves), .nodes = m_nodes}};
        m_progress.report({ProgressReport::Kind::Shortening});
        if (m_onShorter)
            m_onShorter(m_best->solution);
    }

    /// True if the search ran out of places to look.
    template <typename Proceed>
    bool shorten(Scope scope, int maxTotal, const Proceed& proceed)
    {
        const Callbacks callbacks{[&](std::size_t start, const Moves& moves) {
                                      keep(start, moves);
                                      return !m_limits.maxTotal;
                                  },
                                  [&](int depth) {
                                      m_depth = depth;
                                      return !m_progress.isStopped() && proceed();
                                  }};
        return search(m_tables, m_starts, maxTotal, scope, callbacks, m_nodes);
    }

    /// A few turns spoil the symmetry that makes some patterns slow to solve.
    void takeDetour(int length)
    {
        Moves detour;
        Start start = m_starts[m_leastSpent];
        for (int index = 0; index < length; ++index) {
            detour.push_back(Move::outer(allFaces[index % 5], 1));
            start.spend(detour.back());
        }
        const NodeCount until = m_nodes + patience;
        const Callbacks callbacks{[&](std::size_t, const Moves& moves) {
                                      detour.insert(detour.end(), moves.begin(), moves.end());
                                      keep(m_leastSpent, simplified(3, detour));
                                      return false;
                                  },
                                  [&](int) { return !m_progress.isStopped() && m_nodes < until; }};
        search(m_tables, {&start, 1}, m_maxTotal, Scope::Wide, callbacks, m_nodes);
    }

    const Tables<FirstTable> m_tables;
    std::span<const Start> m_starts;
    Limits m_limits;
    const Progress& m_progress;
    std::function<void(const CubeSolution&)> m_onShorter;
    /// The index of the start that has had the fewest moves.
    std::size_t m_leastSpent;

    Clock::time_point m_start = Clock::now();
    NodeCount m_nodes = 0;
    /// The greatest total that is still of interest.
    int m_maxTotal;
    /// Every smaller total has been ruled out.
    int m_depth = 0;
    bool m_isProved = false;
    std::optional<Choice> m_best;
};

template <typename Set>
auto tablesOf(const Set& set)
{
    return Tables<decltype(set.firstTable)>{set.first, set.firstTable, set.second, set.secondTable};
}

/// The set is null if its making was stopped.
template <typename Set>
CubeResult solveWith(const Set* set, const CubeRequest& request, const Progress& progress)
{
    using enum SolveFault::Kind;
    if (!set)
        return unsolved(Stopped);
    const Start start = Start::of(request.state, request.pictures);
    if (!start.isSolvable())
        return unsolved(GoalOutOfReach);
    Shortener shortener(tablesOf(*set), {&start, 1}, {request.maxLength, request.time, request.nodeBudget},
                        progress, request.onShorter);
    shortener.run();
    if (!request.maxLength)
        shortener.ruleOutShortSolutions();
    if (std::optional<TwoPhaseSolver::Choice> best = shortener.result())
        return std::move(best->solution);
    return unsolved(progress.isStopped() ? Stopped : request.maxLength ? NoneWithinLength : OutOfTime);
}

/// A phase and its pruning table share a file, so that they always number positions alike.
template <typename PruningTable>
bool fillPhase(const QString& name, Phase& phase, PruningTable& table, const BuildContext& context)
{
    TableStore::Arrays arrays = phase.arrays();
    arrays.push_back(table.bytes());
    return context.store.fill(name, table.definition(phase), arrays, [&] {
        phase.build();
        return context.progress.proceed(0) && table.build(phase, context);
    });
}

} // namespace

struct TwoPhaseSolver::SmallTables {
    /// Too quick to be worth reporting or stopping.
    SmallTables(const TableStore& store, int threads)
    {
        parallelFor(2, threads, [&](int index) {
            fillPhase(QString("3x3x3-small-phase-%1").arg(index + 1), index == 0 ? first : second,
                      index == 0 ? firstTable : secondTable, {store, 1, {}});
        });
    }

    Phase first = Phase::first();
    Phase second = Phase::second();
    HashedTable firstTable{7, 25};
    HashedTable secondTable{8, 23};
};

struct TwoPhaseSolver::LargeTables {
    bool fill(const BuildContext& context)
    {
        // The second comes first, so that its scratch memory is free again before the first is touched.
        return fillPhase("3x3x3-phase-2", second, secondTable, context) &&
               fillPhase("3x3x3-phase-1", first, firstTable, context);
    }

    Phase first = Phase::first();
    Phase second = Phase::second();
    FullTable firstTable{first};
    HashedTable secondTable{11, 28};
};

TwoPhaseSolver::TwoPhaseSolver(TableStore store, std::optional<int> memoryMb, int threads)
    : m_store(std::move(store)), m_memoryMb(memoryMb.value_or(0)), m_threads(threads)
{
}

TwoPhaseSolver::~TwoPhaseSolver() = default;

const TwoPhaseSolver::SmallTables* TwoPhaseSolver::smallTables(const Progress& progress) const
{
    return m_small.get(progress, [this] { return std::make_unique<SmallTables>(m_store, m_threads); });
}

CubeResult TwoPhaseSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    if (std::min(m_memoryMb, request.memoryMb.value_or(m_memoryMb)) < largeTablesMb)
        return solveWith(smallTables(progress), request, progress);
    const LargeTables* large = m_large.get(progress, [&] {
        auto tables = std::make_unique<LargeTables>();
        return tables->fill({m_store, m_threads, progress}) ? std::move(tables) : nullptr;
    });
    return solveWith(large, request, progress);
}

std::optional<TwoPhaseSolver::Choice>
TwoPhaseSolver::solveBestOf(std::span<const Start> starts, NodeCount budget, const Progress& progress) const
{
    std::vector<Start> solvable;
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        if (starts[index].isSolvable()) {
            solvable.push_back(starts[index]);
            indices.push_back(index);
        }
    }
    const SmallTables* tables = solvable.empty() ? nullptr : smallTables(progress);
    if (!tables)
        return std::nullopt;
    Shortener shortener(tablesOf(*tables), solvable, {.nodes = budget}, progress);
    shortener.run();
    std::optional<Choice> best = shortener.result();
    if (best)
        best->start = indices[best->start];
    return best;
}

} // namespace cubewright
