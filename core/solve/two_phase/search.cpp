#include "core/solve/two_phase/search.h"

#include "core/solve/two_phase/batch_search.h"
#include "core/solve/two_phase/variants.h"

#include <algorithm>
#include <map>

namespace cubewright::two_phase {
namespace {

constexpr TurnSet secondPhaseTurns = (1U << 10) - 1;

/// A first phase ends with a quarter turn of a side. Either way round does, so only one is searched.
constexpr TurnSet closingTurns = 0b1111U << turnOf(Face::R, 1);

/// No fewer turns lead out of the second phase's states and back into them.
constexpr int shortestDetour = 5;

CentreTwists twistsOf(const Path& path)
{
    CentreTwists sum = 0;
    for (const Turn turn : path)
        sum += twistOf(faceTurns[turn].face, faceTurns[turn].turns);
    return sum;
}

/// The second phase cannot change whether these are set.
constexpr CentreTwists oddSideTwists =
    twistOf(Face::R, 1) | twistOf(Face::L, 1) | twistOf(Face::F, 1) | twistOf(Face::B, 1);

constexpr auto halfTurns = [] {
    std::array<Turn, turnCount> result{};
    std::ranges::transform(faceTurns, result.begin(), [](Move move) { return turnOf(move.face, 2); });
    return result;
}();

/// A solution in the making: the first phase, a gap for the second, and the pre-moves. Those are made last,
/// but the search treats them as if they had come before the scramble.
struct Candidate {
    const Variant* variant;
    Path firstPhase;
    /// The last turn first.
    Path preMoves;
};

template <typename FirstTable>
class Search {
public:
    Search(const Tables<FirstTable>& tables, std::span<const Start> starts, int maxTotal, Scope scope,
           const Callbacks& callbacks, NodeCount& nodes)
        : m_tables(tables), m_starts(starts), m_scope(scope), m_callbacks(callbacks), m_nodes(nodes),
          m_nodesBefore(nodes), m_maxTotal(maxTotal), m_first(tables.first, tables.firstTable),
          m_second(tables.second, tables.secondTable)
    {
        Q_ASSERT(!starts.empty());
        for (std::size_t index = 0; index < starts.size(); ++index) {
            std::vector<Variant> variants = variantsOf(starts[index]);
            if (scope == Scope::Narrow)
                variants = {std::ranges::max(
                    variants, {}, [&](const Variant& variant) { return firstPhaseBound(variant.cube); })};
            for (Variant& variant : variants) {
                variant.start = index;
                m_variants[starts[index].spent].push_back(variant);
            }
        }
    }

    /// The less that precedes the second phase, the likelier a short total, whichever start it comes from.
    bool run()
    {
        const int leastSpent = m_variants.begin()->first;
        for (m_depth = leastSpent; m_depth <= m_maxTotal && m_depth - leastSpent < Path::capacity;
             ++m_depth) {
            for (const auto& [spent, variants] : m_variants) {
                if (spent <= m_depth && !searchAround(variants, m_depth - spent)) {
                    countNodes();
                    return m_depth > m_maxTotal;
                }
            }
        }
        countNodes();
        return true;
    }

private:
    struct PreMoved {
        Candidate candidate;
        Cubies cube;
    };

    struct FirstPhaseVisitor {
        Search& search;

        bool proceed() const { return search.proceed(); }
        static TurnSet turnsAllowed(int toGo) { return toGo == 1 ? closingTurns : everyTurn; }
        Next reached(int toGo, int index) const
        {
            if (toGo > 0)
                return toGo < shortestDetour ? Next::TurnBack : Next::GoOn;
            const auto [root, path] = search.m_first.trace(toGo, index);
            return search.addCandidates(search.m_preMoved[root], path) ? Next::GoOn : Next::Stop;
        }
    };

    struct SecondPhaseVisitor {
        Search& search;

        bool proceed() const { return search.proceed(); }
        static TurnSet turnsAllowed(int) { return secondPhaseTurns; }
        Next reached(int toGo, int index) const
        {
            const auto [root, path] = search.m_second.trace(toGo, index);
            return search.offer(search.m_candidates[root], path) ? Next::Stop : Next::GoOn;
        }
    };

    /// Tries every way to make this many turns outside the second phase. False if the search is to end.
    bool searchAround(std::span<const Variant> variants, int turns)
    {
        const int mostPreMoves =
            m_scope == Scope::Wide ? turns - m_tables.firstTable.shortestFirstPhase() : 0;
        for (int preMoves = 0; preMoves <= std::max(0, mostPreMoves); ++preMoves) {
            m_firstLength = turns - preMoves;
            for (const Variant& variant : variants) {
                Candidate candidate{&variant};
                if (!addPreMoves(candidate, variant.cube, preMoves))
                    return false;
            }
            if (!searchFirstPhase() || !searchSecondPhase())
                return false;
        }
        return true;
    }

    void countNodes() { m_nodes = m_nodesBefore + m_first.nodes() + m_second.nodes(); }

    /// The farther a cube is from the second phase, the fewer short first phases it has.
    int firstPhaseBound(const Cubies& cube) const
    {
        const auto [entry, companion] = m_tables.first.lookUp(cube);
        const FirstTable& table = m_tables.firstTable;
        const std::uint32_t slot =
            table.slotOf(m_tables.first.keyOf(m_tables.first.positionOf(*entry, companion)));
        int bound = 0;
        while (table.turnsFrom(slot, bound) == 0)
            ++bound;
        return bound;
    }

    bool proceed()
    {
        constexpr unsigned batchesBetweenQuestions = 16;
        if (++m_batches % batchesBetweenQuestions == 0) {
            countNodes();
            m_finished = m_finished || !m_callbacks.proceed(m_depth);
        }
        return !m_finished;
    }

    /// Queues the cube after each sequence of this many more pre-moves.
    bool addPreMoves(Candidate& candidate, const Cubies& cube, int preMoves)
    {
        if (preMoves == 0) {
            Q_ASSERT(m_firstCount < batchSize);
            m_preMoved[m_firstCount] = {candidate, cube};
            m_firstRoots[m_firstCount] = {m_tables.first.lookUp(cube), noTurn};
            return ++m_firstCount < batchSize || searchFirstPhase();
        }
        const Turn previous = candidate.preMoves.size() > 0 ? candidate.preMoves.back() : noTurn;
        TurnSet turns =
            m_tables.first.symmetries().successors[0][previous] & FirstPhaseVisitor::turnsAllowed(preMoves);
        for (; turns != 0; turns &= turns - 1) {
            const auto turn = static_cast<Turn>(std::countr_zero(turns));
            candidate.preMoves.push(turn);
            if (!addPreMoves(candidate, cube.precededBy(turn), preMoves - 1))
                return false;
            candidate.preMoves.pop();
        }
        return true;
    }

    bool searchFirstPhase()
    {
        FirstPhaseVisitor visitor{*this};
        return m_first.run({m_firstRoots.data(), std::exchange(m_firstCount, 0)}, m_firstLength, visitor) &&
               proceed();
    }

    /// Queues a first phase for the second phase, with the turns on both sides of that taken either way
    /// round.
    bool addCandidates(const PreMoved& from, const Path& firstPhase)
    {
        Candidate candidate{from.candidate.variant, firstPhase, from.candidate.preMoves};
        const Variant& variant = *candidate.variant;
        if (variant.shown != 0 && ((variant.twists + twistsOf(firstPhase) + twistsOf(candidate.preMoves)) &
                                   variant.shown & oddSideTwists) != 0)
            return true;

        Cubies cube = from.cube;
        for (const Turn turn : firstPhase)
            cube.apply(turn);
        Q_ASSERT(cube.cornerTwists() == 0 && cube.edgeFlips() == 0 && m_candidateCount < candidateBatch);
        const auto add = [&](const Cubies& reached) {
            m_candidates[m_candidateCount] = candidate;
            m_secondRoots[m_candidateCount++] = {m_tables.second.lookUp(reached),
                                                 firstPhase.size() > 0 ? candidate.firstPhase.back()
                                                                       : noTurn};
        };
        const auto reverseLast = [](Path& path) {
            path.back() = inverseTurns[path.back()];
            // What the cube then differs by.
            return halfTurns[path.back()];
        };
        const auto addBothPreMoves = [&] {
            add(cube);
            if (candidate.preMoves.size() > 0) {
                cube = cube.precededBy(reverseLast(candidate.preMoves));
                add(cube);
            }
        };
        addBothPreMoves();
        if (firstPhase.size() > 0) {
            cube.apply(reverseLast(candidate.firstPhase));
            addBothPreMoves();
        }
        return m_candidateCount < candidateBatch || searchSecondPhase();
    }

    bool searchSecondPhase()
    {
        const std::span<const Root> roots(m_secondRoots.data(), std::exchange(m_candidateCount, 0));
        SecondPhaseVisitor visitor{*this};
        // Each solution stops the search, which then starts again with fewer turns to spend.
        while (!m_finished && m_depth <= m_maxTotal) {
            if (m_second.run(roots, std::min(m_maxTotal - m_depth, longestSecondPhase), visitor))
                return true;
        }
        return false;
    }

    /// Reports a solution of the pieces, unless it leaves a centre twisted.
    bool offer(const Candidate& candidate, const Path& secondPhase)
    {
        const Variant& variant = *candidate.variant;
        if (((variant.twists + twistsOf(candidate.firstPhase) + twistsOf(secondPhase) +
              twistsOf(candidate.preMoves)) &
             variant.shown) != 0)
            return false;

        Moves moves;
        moves.reserve(candidate.firstPhase.size() + secondPhase.size() + candidate.preMoves.size());
        const auto add = [&](Turn turn) { moves.push_back(faceTurns[turn].carriedBy(variant.rotation)); };
        std::ranges::for_each(candidate.firstPhase, add);
        std::ranges::for_each(secondPhase, add);
        std::for_each(std::reverse_iterator(candidate.preMoves.end()),
                      std::reverse_iterator(candidate.preMoves.begin()), add);
        moves = simplified(3, variant.inverted ? inverted(moves) : moves);
        Q_ASSERT(m_starts[variant.start].spent + std::ssize(moves) <= m_maxTotal);
        m_maxTotal = m_starts[variant.start].spent + static_cast<int>(moves.size()) - 1;
        countNodes();
        m_finished = !m_callbacks.found(variant.start, moves);
        return true;
    }

    static constexpr std::size_t batchSize = FirstTable::batchSize;
    static constexpr std::size_t candidateBatch = 16;

    const Tables<FirstTable>& m_tables;
    std::span<const Start> m_starts;
    Scope m_scope;
    const Callbacks& m_callbacks;
    NodeCount& m_nodes;
    NodeCount m_nodesBefore;
    /// By the moves spent on their start.
    std::map<int, std::vector<Variant>> m_variants;
    int m_maxTotal;
    /// Moves outside the second phase, with those spent on the start.
    int m_depth = 0;
    int m_firstLength = 0;
    unsigned m_batches = 0;
    bool m_finished = false;

    BatchSearch<FirstTable, batchSize> m_first;
    std::array<PreMoved, batchSize> m_preMoved;
    std::array<Root, batchSize> m_firstRoots;
    std::size_t m_firstCount = 0;

    BatchSearch<HashedTable, batchSize> m_second;
    /// The first phase that fills the batch brings up to four.
    std::array<Candidate, candidateBatch + 3> m_candidates;
    std::array<Root, candidateBatch + 3> m_secondRoots;
    std::size_t m_candidateCount = 0;
};

} // namespace

template <typename FirstTable>
bool search(const Tables<FirstTable>& tables, std::span<const Start> starts, int maxTotal, Scope scope,
            const Callbacks& callbacks, NodeCount& nodes)
{
    return Search<FirstTable>(tables, starts, maxTotal, scope, callbacks, nodes).run();
}

template bool search(const Tables<HashedTable>&, std::span<const Start>, int, Scope, const Callbacks&,
                     NodeCount&);
template bool search(const Tables<FullTable>&, std::span<const Start>, int, Scope, const Callbacks&,
                     NodeCount&);

} // namespace cubewright::two_phase
