#include "core/solve/two_phase/two_phase_solver.h"

#include "core/solve/goal.h"
#include "core/solve/two_phase/search.h"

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

/// Runs searches until a request is satisfied, and keeps the best solution.
template <typename FirstGuide>
class Referee {
public:
    Referee(const Tables<FirstGuide>& tables, const CubeRequest& request, const Progress& progress)
        : m_tables(tables), m_request(request), m_progress(progress),
          m_maxLength(request.maxLength.value_or(50))
    {
        const Goal goal = Goal::aroundFixedPieces(request.state, request.pictures);
        m_cube = Cubies(goal.state);
        m_centres = centreTwistsOf(goal);
    }

    CubeResult run()
    {
        constexpr auto patience = 200ms;
        bool stalled = false;
        bool exhausted = shorten(Scope::Wide, m_maxLength, [&] {
            stalled = !m_best && elapsed() > patience && m_maxLength > 20;
            return !stalled && wantsMore();
        });
        for (int detour = 2; stalled && !m_best && detour <= 8 && wantsMore(); detour += 2)
            takeDetour(detour, elapsed() + patience);
        if (stalled && wantsMore())
            exhausted = shorten(Scope::Wide, m_maxLength, [&] { return wantsMore(); });
        bool proved = exhausted && m_maxLength <= longestEnding;

        constexpr int alwaysShortest = 10;
        if (!proved && m_depth <= alwaysShortest && !m_request.maxLength && !centresMatter()) {
            proved = shorten(Scope::Narrow, std::min(m_maxLength, alwaysShortest), [] { return true; }) &&
                     m_maxLength <= alwaysShortest;
        }
        if (!m_best) {
            using enum SolveFault::Kind;
            return unsolved(m_progress.isStopped() ? Stopped
                            : m_request.maxLength  ? NoneWithinLength
                                                   : OutOfTime);
        }
        m_best->provedShortest = proved;
        return *std::move(m_best);
    }

private:
    Clock::duration elapsed() const { return Clock::now() - m_start; }
    bool centresMatter() const { return m_centres != CentreTwists(); }

    bool wantsMore() const
    {
        const auto time = elapsed();
        if (m_request.maxLength)
            return !m_best && time < m_request.time.value_or(60s);
        // A first solution takes milliseconds, and is waited for even where the request allows no time.
        if (!m_best)
            return time < std::max<Clock::duration>(m_request.time.value_or(0s), 10s);
        if (time < m_request.time.value_or(100ms))
            return true;
        return std::ssize(m_best->moves) > (centresMatter() ? 26 : 20) && time < 5s;
    }

    void keep(Moves moves)
    {
        m_maxLength = static_cast<int>(moves.size()) - 1;
        m_best = CubeSolution{std::move(moves)};
        m_progress.report({ProgressReport::Kind::Shortening});
        if (m_request.onShorter)
            m_request.onShorter(*m_best);
    }

    /// True if the search ran out of places to look.
    template <typename Proceed>
    bool shorten(Scope scope, int maxLength, const Proceed& proceed)
    {
        const Listener listener{[&](const Moves& moves) {
                                    keep(moves);
                                    return !m_request.maxLength;
                                },
                                [&](int depth) {
                                    m_depth = depth;
                                    return !m_progress.isStopped() && proceed();
                                }};
        return search(m_tables, m_cube, m_centres, maxLength, scope, listener);
    }

    /// A few turns spoil the symmetry that makes some patterns slow to solve.
    void takeDetour(int length, Clock::duration until)
    {
        Moves detour;
        Cubies cube = m_cube;
        CentreTwists centres = m_centres;
        for (int index = 0; index < length; ++index) {
            const Face face = allFaces[index % 5];
            detour.push_back(Move::outer(face, 1));
            cube.apply(turnOf(face, 1));
            if (std::optional<int>& twist = centres[indexOf(face)])
                ++*twist;
        }
        const Listener listener{[&](const Moves& moves) {
                                    detour.insert(detour.end(), moves.begin(), moves.end());
                                    keep(simplified(3, detour));
                                    return false;
                                },
                                [&](int) { return !m_progress.isStopped() && elapsed() < until; }};
        search(m_tables, cube, centres, m_maxLength - length, Scope::Wide, listener);
    }

    const Tables<FirstGuide>& m_tables;
    const CubeRequest& m_request;

    const Progress& m_progress;
    Clock::time_point m_start = Clock::now();
    Cubies m_cube;
    CentreTwists m_centres;
    /// The longest solution that is still of interest.
    int m_maxLength;
    /// Every shorter solution has been ruled out.
    int m_depth = 0;
    std::optional<CubeSolution> m_best;
};

template <typename Set>
CubeResult solveWith(const Set& set, const CubeRequest& request, const Progress& progress)
{
    const Tables<decltype(set.firstGuide)> tables{set.first, set.firstGuide, set.second, set.secondGuide};
    return Referee(tables, request, progress).run();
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
            return context.progress.proceed(0) && secondGuide.build(second, context.progress);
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

CubeResult TwoPhaseSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    if (!m_store)
        return solveWith(m_small.get(), request, progress);
    const LargeTables* large = m_large.get(progress, [&] {
        auto tables = std::make_unique<LargeTables>();
        return tables->fill({*m_store, m_threads, progress}) ? std::move(tables) : nullptr;
    });
    return large ? solveWith(*large, request, progress) : unsolved(SolveFault::Kind::Stopped);
}

} // namespace cubewright
