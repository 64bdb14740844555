#include "core/solve/two_phase/two_phase_solver.h"

#include "core/solve/goal.h"
#include "core/solve/solver_messages.h"
#include "core/solve/two_phase/search.h"

#include <QCoreApplication>
#include <algorithm>

namespace cubewright {

using namespace two_phase;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

CentreTwists centreTwistsOf(const Goal& goal)
{
    const int size = goal.state.size();
    CentreTwists twists;
    for (const Face face : allFaces) {
        const Sticker centre = goal.state.at({face, size / 2, size / 2});
        if (goal.hasPicture(centre.home))
            twists[indexOf(face)] = centre.rotation;
    }
    return twists;
}

/// Keeps the best solution, and ends the search when the request is satisfied.
class Referee : public Listener {
public:
    Referee(const SolveRequest& request, bool centresMatter, const std::stop_token& stop,
            const ProgressCallback& progress)
        : m_request(request), m_centresMatter(centresMatter), m_stop(stop), m_progress(progress)
    {
    }

    bool found(const Moves& moves) override
    {
        m_best = Solution{moves};
        if (m_progress)
            m_progress({QCoreApplication::translate("Solver", "Looking for a shorter solution"), {}, m_best});
        return !m_request.maxLength;
    }

    bool proceed(int depth) override
    {
        constexpr int alwaysShortest = 10;
        if (m_stop.stop_requested())
            return false;
        const auto elapsed = Clock::now() - m_start;
        const bool isShallow = depth <= alwaysShortest && !m_centresMatter;
        if (m_request.maxLength)
            return elapsed < m_request.time.value_or(60s);
        if (!m_best || isShallow || elapsed < m_request.time.value_or(100ms))
            return true;
        return std::ssize(m_best->moves) > (m_centresMatter ? 26 : 20) && elapsed < 5s;
    }

    Result<Solution> verdict(bool exhausted)
    {
        if (!m_best)
            return failure(m_stop.stop_requested() ? stoppedMessage() : noSolutionWithinMessage(maxLength()));
        m_best->provedShortest = exhausted && m_best->moves.size() <= longestEnding + 1;
        return *std::move(m_best);
    }

    int maxLength() const { return m_request.maxLength.value_or(50); }

private:
    const SolveRequest& m_request;
    bool m_centresMatter;
    const std::stop_token& m_stop;
    const ProgressCallback& m_progress;
    Clock::time_point m_start = Clock::now();
    std::optional<Solution> m_best;
};

template <typename Set>
Result<Solution> solveWith(const Set& set, const SolveRequest& request, const std::stop_token& stop,
                           const ProgressCallback& progress)
{
    const Goal goal = Goal::aroundFixedPieces(request.state, request.pictures);
    const CentreTwists centres = centreTwistsOf(goal);
    Referee referee(request, centres != CentreTwists(), stop, progress);
    const Tables<decltype(set.firstGuide)> tables{set.first, set.firstGuide, set.second, set.secondGuide};
    return referee.verdict(search(tables, Cubies(goal.state), centres, referee.maxLength(), referee));
}

} // namespace

struct TwoPhaseSolver::SmallTables {
    SmallTables()
    {
        firstGuide.build(first);
        secondGuide.build(second);
    }

    Phase first = Phase::first();
    Phase second = Phase::second();
    NearGuide firstGuide{7, 25};
    NearGuide secondGuide{8, 23};
};

struct TwoPhaseSolver::LargeTables {
    bool fill(const BuildContext& context)
    {
        const quint32 version = 1;
        // The second comes first, so that its scratch memory is free again before the first is touched.
        return context.store.fill("3x3x3-phase-2", version, secondGuide.bytes(), [&] {
            return context.proceed(0) && secondGuide.build(second, context.stop);
        }) && context.store.fill("3x3x3-phase-1", version, firstGuide.bytes(), [&] {
            return firstGuide.build(first, context);
        });
    }

    Phase first = Phase::first();
    Phase second = Phase::second();
    ExactGuide firstGuide{first};
    NearGuide secondGuide{11, 28};
};

TwoPhaseSolver::TwoPhaseSolver() = default;

TwoPhaseSolver::TwoPhaseSolver(TableStore store, int threads) : m_store(std::move(store)), m_threads(threads)
{
}

TwoPhaseSolver::~TwoPhaseSolver() = default;

Result<Solution> TwoPhaseSolver::solve(const SolveRequest& request, const std::stop_token& stop,
                                       const ProgressCallback& progress) const
{
    if (!m_store)
        return solveWith(m_small.get(), request, stop, progress);
    const LargeTables* large = m_large.get(stop, [&] {
        auto tables = std::make_unique<LargeTables>();
        return tables->fill({*m_store, m_threads, stop, progress}) ? std::move(tables) : nullptr;
    });
    return large ? solveWith(*large, request, stop, progress) : failure(stoppedMessage());
}

} // namespace cubewright
