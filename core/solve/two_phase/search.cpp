#include "core/solve/two_phase/search.h"

#include "core/solve/two_phase/batch_search.h"

#include <algorithm>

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
struct Attempt {
    const View* view;
    Path opening;
    /// The last turn first.
    Path finish;
};

template <typename FirstGuide>
class Search {
public:
    Search(const Tables<FirstGuide>& tables, int maxLength, const Listener& listener)
        : m_tables(tables), m_listener(listener), m_maxLength(maxLength),
          m_first(tables.first, tables.firstGuide), m_second(tables.second, tables.secondGuide)
    {
    }

    bool run(const Cubies& cube, const CentreTwists& centres, Scope scope)
    {
        std::array allViews = viewsOf(cube, centres);
        const std::span<const View> views =
            scope == Scope::Wide
                ? distinct(allViews)
                : std::span(std::ranges::max_element(
                                allViews, {}, [&](const View& view) { return firstPhaseBound(view.cube); }),
                            1);
        for (m_depth = 0; m_depth <= std::min(m_maxLength, Path::capacity - 1); ++m_depth) {
            const int mostPreMoves =
                scope == Scope::Wide ? m_depth - m_tables.firstGuide.shortestOpening() : 0;
            for (int preMoves = 0; preMoves <= std::max(0, mostPreMoves); ++preMoves) {
                m_openingLength = m_depth - preMoves;
                for (const View& view : views) {
                    Attempt attempt{&view};
                    if (!addStarts(attempt, view.cube, preMoves))
                        return m_depth > m_maxLength;
                }
                if (!searchOpenings() || !searchEndings())
                    return m_depth > m_maxLength;
            }
        }
        return true;
    }

private:
    struct Start {
        Attempt attempt;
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
            return search.addEndings(search.m_starts[root], path) ? Then::GoOn : Then::Stop;
        }
    };

    struct EndingVisitor {
        Search& search;

        bool proceed() const { return search.proceed(); }
        static TurnSet turnsAllowed(int) { return secondPhaseTurns; }
        Then reached(int toGo, int index) const
        {
            const auto [root, path] = search.m_second.trace(toGo, index);
            return search.offer(search.m_attempts[root], path) ? Then::Stop : Then::GoOn;
        }
    };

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
        if (++m_batches % batchesBetweenQuestions == 0 && !m_listener.proceed(m_depth))
            m_finished = true;
        return !m_finished;
    }

    /// Queues the cube after each sequence of this many more pre-moves.
    bool addStarts(Attempt& attempt, const Cubies& cube, int preMoves)
    {
        if (preMoves == 0) {
            m_starts[m_startCount] = {attempt, cube};
            m_startRoots[m_startCount] = {m_tables.first.read(cube), noTurn};
            return ++m_startCount < batchSize || searchOpenings();
        }
        const Turn previous = attempt.finish.size() > 0 ? attempt.finish.back() : noTurn;
        TurnSet turns =
            m_tables.first.symmetries().successors[0][previous] & OpeningVisitor::turnsAllowed(preMoves);
        for (; turns != 0; turns &= turns - 1) {
            const auto turn = static_cast<Turn>(std::countr_zero(turns));
            attempt.finish.push(turn);
            if (!addStarts(attempt, cube.precededBy(turn), preMoves - 1))
                return false;
            attempt.finish.pop();
        }
        return true;
    }

    bool searchOpenings()
    {
        OpeningVisitor visitor{*this};
        return m_first.run({m_startRoots.data(), std::exchange(m_startCount, 0)}, m_openingLength, visitor) &&
               proceed();
    }

    /// Queues an opening for the second phase, with the turns on both sides of that taken either way round.
    bool addEndings(const Start& start, const Path& opening)
    {
        Attempt attempt{start.attempt.view, opening, start.attempt.finish};
        const View& view = *attempt.view;
        if (view.shown != 0 &&
            ((view.twists + twistsOf(opening) + twistsOf(attempt.finish)) & view.shown & oddSideTwists) != 0)
            return true;

        Cubies cube = start.cube;
        for (const Turn turn : opening)
            cube.apply(turn);
        const auto add = [&](const Cubies& variant) {
            m_attempts[m_attemptCount] = attempt;
            m_attemptRoots[m_attemptCount++] = {m_tables.second.read(variant),
                                                opening.size() > 0 ? attempt.opening.back() : noTurn};
        };
        const auto reverseLast = [](Path& path) {
            return halfTurns[path.back() = inverseTurns[path.back()]];
        };
        const auto addBothFinishes = [&] {
            add(cube);
            if (attempt.finish.size() > 0) {
                cube = cube.precededBy(reverseLast(attempt.finish));
                add(cube);
            }
        };
        addBothFinishes();
        if (opening.size() > 0) {
            cube.apply(reverseLast(attempt.opening));
            addBothFinishes();
        }
        return m_attemptCount < attemptBatch || searchEndings();
    }

    bool searchEndings()
    {
        const std::span<const Root> roots(m_attemptRoots.data(), std::exchange(m_attemptCount, 0));
        EndingVisitor visitor{*this};
        // Each solution stops the search, which then starts again with fewer turns to spend.
        while (!m_finished && m_depth <= m_maxLength) {
            if (m_second.run(roots, std::min(m_maxLength - m_depth, longestEnding), visitor))
                return true;
        }
        return false;
    }

    /// Reports a solution of the pieces, unless it leaves a centre twisted.
    bool offer(const Attempt& attempt, const Path& ending)
    {
        const View& view = *attempt.view;
        if (((view.twists + twistsOf(attempt.opening) + twistsOf(ending) + twistsOf(attempt.finish)) &
             view.shown) != 0)
            return false;

        Moves moves;
        moves.reserve(m_depth + ending.size());
        const auto add = [&](Turn turn) { moves.push_back(faceTurns[turn].carriedBy(view.rotation)); };
        std::ranges::for_each(attempt.opening, add);
        std::ranges::for_each(ending, add);
        std::for_each(std::reverse_iterator(attempt.finish.end()),
                      std::reverse_iterator(attempt.finish.begin()), add);
        moves = simplified(3, view.inverted ? inverted(moves) : moves);
        m_maxLength = static_cast<int>(moves.size()) - 1;
        m_finished = !m_listener.found(moves);
        return true;
    }

    static constexpr std::size_t batchSize = FirstGuide::batchSize;
    static constexpr std::size_t attemptBatch = 16;

    const Tables<FirstGuide>& m_tables;
    const Listener& m_listener;
    int m_maxLength;
    /// Turns outside the second phase.
    int m_depth = 0;
    int m_openingLength = 0;
    unsigned m_batches = 0;
    bool m_finished = false;

    BatchSearch<FirstGuide, batchSize> m_first;
    std::array<Start, batchSize> m_starts;
    std::array<Root, batchSize> m_startRoots;
    std::size_t m_startCount = 0;

    BatchSearch<NearGuide, batchSize> m_second;
    std::array<Attempt, attemptBatch + 3> m_attempts;
    std::array<Root, attemptBatch + 3> m_attemptRoots;
    std::size_t m_attemptCount = 0;
};

} // namespace

template <typename FirstGuide>
bool search(const Tables<FirstGuide>& tables, const Cubies& cube, const CentreTwists& centres, int maxLength,
            Scope scope, const Listener& listener)
{
    return Search<FirstGuide>(tables, maxLength, listener).run(cube, centres, scope);
}

template bool search(const Tables<NearGuide>&, const Cubies&, const CentreTwists&, int, Scope,
                     const Listener&);
template bool search(const Tables<ExactGuide>&, const Cubies&, const CentreTwists&, int, Scope,
                     const Listener&);

} // namespace cubewright::two_phase
