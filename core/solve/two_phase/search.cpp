#include "core/solve/two_phase/search.h"

#include "core/solve/two_phase/batch_search.h"
#include "core/solve/two_phase/views.h"

#include <algorithm>
#include <map>

namespace cubewright::two_phase {
namespace {

constexpr TurnSet secondPhaseTurns = (1U << 10) - 1;

/// A first phase ends with a quarter turn of a side. Either way round does, so only one is searched.
constexpr TurnSet closingTurns = 0b1111U << turnOf(Face::R, 1);

/// No fewer turns lead out of the second phase's states and back into them.
constexpr int shortestDetour = 5;

Twists twistsOf(const Path& path)
{
    Twists sum = 0;
    for (const Turn turn : path)
        sum += twistOf(faceTurns[turn].face, faceTurns[turn].turns);
    return sum;
}

/// The second phase cannot change whether these are set.
constexpr Twists oddSideTwists =
    twistOf(Face::R, 1) | twistOf(Face::L, 1) | twistOf(Face::F, 1) | twistOf(Face::B, 1);

constexpr auto halfTurns = [] {
    std::array<Turn, turnCount> result{};
    std::ranges::transform(faceTurns, result.begin(), [](Move move) { return turnOf(move.face, 2); });
    return result;
}();

/// A solution in the making: `opening`, then the second phase, then `finish`. The turns of `finish` are
/// pre-moves: the search treats them as if they had come before the scramble.
struct Candidate {
    const View* view;
    Path opening;
    /// The last turn first.
    Path finish;
};

template <typename FirstGuide>
class Search {
public:
    Search(const Tables<FirstGuide>& tables, std::span<const Start> starts, int maxTotal, Scope scope,
           const Listener& listener, NodeCount& nodes)
        : m_tables(tables), m_starts(starts), m_scope(scope), m_listener(listener), m_nodes(nodes),
          m_nodesBefore(nodes), m_maxTotal(maxTotal), m_first(tables.first, tables.firstGuide),
          m_second(tables.second, tables.secondGuide)
    {
        Q_ASSERT(!starts.empty());
        for (std::size_t index = 0; index < starts.size(); ++index) {
            std::vector<View> views = viewsOf(starts[index]);
            if (scope == Scope::Narrow)
                views = {std::ranges::max(views, {},
                                          [&](const View& view) { return firstPhaseBound(view.cube); })};
            for (View& view : views) {
                view.start = index;
                m_views[starts[index].spent].push_back(view);
            }
        }
    }

    /// The less that precedes the second phase, the likelier a short total, whichever start it comes from.
    bool run()
    {
        const int leastSpent = m_views.begin()->first;
        for (m_depth = leastSpent; m_depth <= m_maxTotal && m_depth - leastSpent < Path::capacity;
             ++m_depth) {
            for (const auto& [spent, views] : m_views) {
                if (spent <= m_depth && !searchAround(views, m_depth - spent)) {
                    countNodes();
                    return m_depth > m_maxTotal;
                }
            }
        }
        countNodes();
        return true;
    }

private:
    struct Origin {
        Candidate candidate;
        Cubies cube;
    };

    struct OpeningVisitor {
        Search& search;

        bool proceed() const { return search.proceed(); }
        static TurnSet turnsAllowed(int toGo) { return toGo == 1 ? closingTurns : everyTurn; }
        Then reached(int toGo, int index) const
        {
            if (toGo > 0)
                return toGo < shortestDetour ? Then::TurnBack : Then::GoOn;
            const auto [root, path] = search.m_first.trace(toGo, index);
            return search.addEndings(search.m_origins[root], path) ? Then::GoOn : Then::Stop;
        }
    };

    struct EndingVisitor {
        Search& search;

        bool proceed() const { return search.proceed(); }
        static TurnSet turnsAllowed(int) { return secondPhaseTurns; }
        Then reached(int toGo, int index) const
        {
            const auto [root, path] = search.m_second.trace(toGo, index);
            return search.offer(search.m_candidates[root], path) ? Then::Stop : Then::GoOn;
        }
    };

    /// Tries every way to make this many turns outside the second phase. False if the search is to end.
    bool searchAround(std::span<const View> views, int turns)
    {
        const int mostPreMoves = m_scope == Scope::Wide ? turns - m_tables.firstGuide.shortestOpening() : 0;
        for (int preMoves = 0; preMoves <= std::max(0, mostPreMoves); ++preMoves) {
            m_openingLength = turns - preMoves;
            for (const View& view : views) {
                Candidate candidate{&view};
                if (!addOrigins(candidate, view.cube, preMoves))
                    return false;
            }
            if (!searchOpenings() || !searchEndings())
                return false;
        }
        return true;
    }

    void countNodes() { m_nodes = m_nodesBefore + m_first.nodes() + m_second.nodes(); }

    /// The farther a cube is from the second phase, the fewer short openings it has.
    int firstPhaseBound(const Cubies& cube) const
    {
        const auto [entry, companion] = m_tables.first.read(cube);
        const FirstGuide& guide = m_tables.firstGuide;
        const std::uint32_t slot =
            guide.slotOf(m_tables.first.keyOf(m_tables.first.positionOf(*entry, companion)));
        int bound = 0;
        while (guide.turnsFrom(slot, bound) == 0)
            ++bound;
        return bound;
    }

    bool proceed()
    {
        constexpr unsigned batchesBetweenQuestions = 16;
        if (++m_batches % batchesBetweenQuestions == 0) {
            countNodes();
            m_finished = m_finished || !m_listener.proceed(m_depth);
        }
        return !m_finished;
    }

    /// Queues the cube after each sequence of this many more pre-moves.
    bool addOrigins(Candidate& candidate, const Cubies& cube, int preMoves)
    {
        if (preMoves == 0) {
            m_origins[m_originCount] = {candidate, cube};
            m_originRoots[m_originCount] = {m_tables.first.read(cube), noTurn};
            return ++m_originCount < batchSize || searchOpenings();
        }
        const Turn previous = candidate.finish.size() > 0 ? candidate.finish.back() : noTurn;
        TurnSet turns =
            m_tables.first.symmetries().successors[0][previous] & OpeningVisitor::turnsAllowed(preMoves);
        for (; turns != 0; turns &= turns - 1) {
            const auto turn = static_cast<Turn>(std::countr_zero(turns));
            candidate.finish.push(turn);
            if (!addOrigins(candidate, cube.precededBy(turn), preMoves - 1))
                return false;
            candidate.finish.pop();
        }
        return true;
    }

    bool searchOpenings()
    {
        OpeningVisitor visitor{*this};
        return m_first.run({m_originRoots.data(), std::exchange(m_originCount, 0)}, m_openingLength,
                           visitor) &&
               proceed();
    }

    /// Queues an opening for the second phase, with the turns on both sides of that taken either way round.
    bool addEndings(const Origin& origin, const Path& opening)
    {
        Candidate candidate{origin.candidate.view, opening, origin.candidate.finish};
        const View& view = *candidate.view;
        if (view.shown != 0 && ((view.twists + twistsOf(opening) + twistsOf(candidate.finish)) & view.shown &
                                oddSideTwists) != 0)
            return true;

        Cubies cube = origin.cube;
        for (const Turn turn : opening)
            cube.apply(turn);
        const auto add = [&](const Cubies& variant) {
            m_candidates[m_candidateCount] = candidate;
            m_candidateRoots[m_candidateCount++] = {m_tables.second.read(variant),
                                                    opening.size() > 0 ? candidate.opening.back() : noTurn};
        };
        const auto reverseLast = [](Path& path) {
            return halfTurns[path.back() = inverseTurns[path.back()]];
        };
        const auto addBothFinishes = [&] {
            add(cube);
            if (candidate.finish.size() > 0) {
                cube = cube.precededBy(reverseLast(candidate.finish));
                add(cube);
            }
        };
        addBothFinishes();
        if (opening.size() > 0) {
            cube.apply(reverseLast(candidate.opening));
            addBothFinishes();
        }
        return m_candidateCount < candidateBatch || searchEndings();
    }

    bool searchEndings()
    {
        const std::span<const Root> roots(m_candidateRoots.data(), std::exchange(m_candidateCount, 0));
        EndingVisitor visitor{*this};
        // Each solution stops the search, which then starts again with fewer turns to spend.
        while (!m_finished && m_depth <= m_maxTotal) {
            if (m_second.run(roots, std::min(m_maxTotal - m_depth, longestEnding), visitor))
                return true;
        }
        return false;
    }

    /// Reports a solution of the pieces, unless it leaves a centre twisted.
    bool offer(const Candidate& candidate, const Path& ending)
    {
        const View& view = *candidate.view;
        if (((view.twists + twistsOf(candidate.opening) + twistsOf(ending) + twistsOf(candidate.finish)) &
             view.shown) != 0)
            return false;

        Moves moves;
        moves.reserve(candidate.opening.size() + ending.size() + candidate.finish.size());
        const auto add = [&](Turn turn) { moves.push_back(faceTurns[turn].carriedBy(view.rotation)); };
        std::ranges::for_each(candidate.opening, add);
        std::ranges::for_each(ending, add);
        std::for_each(std::reverse_iterator(candidate.finish.end()),
                      std::reverse_iterator(candidate.finish.begin()), add);
        moves = simplified(3, view.inverted ? inverted(moves) : moves);
        m_maxTotal = m_starts[view.start].spent + static_cast<int>(moves.size()) - 1;
        countNodes();
        m_finished = !m_listener.found(view.start, moves);
        return true;
    }

    static constexpr std::size_t batchSize = FirstGuide::batchSize;
    static constexpr std::size_t candidateBatch = 16;

    const Tables<FirstGuide>& m_tables;
    std::span<const Start> m_starts;
    Scope m_scope;
    const Listener& m_listener;
    NodeCount& m_nodes;
    NodeCount m_nodesBefore;
    /// By the moves spent on their start.
    std::map<int, std::vector<View>> m_views;
    int m_maxTotal;
    /// Moves outside the second phase, with those spent on the start.
    int m_depth = 0;
    int m_openingLength = 0;
    unsigned m_batches = 0;
    bool m_finished = false;

    BatchSearch<FirstGuide, batchSize> m_first;
    std::array<Origin, batchSize> m_origins;
    std::array<Root, batchSize> m_originRoots;
    std::size_t m_originCount = 0;

    BatchSearch<NearGuide, batchSize> m_second;
    std::array<Candidate, candidateBatch + 3> m_candidates;
    std::array<Root, candidateBatch + 3> m_candidateRoots;
    std::size_t m_candidateCount = 0;
};

} // namespace

template <typename FirstGuide>
bool search(const Tables<FirstGuide>& tables, std::span<const Start> starts, int maxTotal, Scope scope,
            const Listener& listener, NodeCount& nodes)
{
    return Search<FirstGuide>(tables, starts, maxTotal, scope, listener, nodes).run();
}

template bool search(const Tables<NearGuide>&, std::span<const Start>, int, Scope, const Listener&,
                     NodeCount&);
template bool search(const Tables<ExactGuide>&, std::span<const Start>, int, Scope, const Listener&,
                     NodeCount&);

} // namespace cubewright::two_phase
