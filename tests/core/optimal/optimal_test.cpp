#include "core/solve/optimal/optimal_solver.h"
#include "core/solve/optimal/search.h"
#include "core/solve/optimal/table_builder.h"
#include "core/solve/solver_messages.h"
#include "core/solve/solvers.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>
#include <hwy/targets.h>

using namespace cubewright;
using namespace optimal;

namespace {

/// Its shortest solution has 15 moves.
constexpr const char* deepScramble = "D' F' D' L B' L' D2 F2 L F U' R U F2 L'";

/// Any turns at all, so that many cancel.
Moves anyTurns(int count, Random& random, int choices = turnCount)
{
    Moves moves(count);
    std::ranges::generate(moves, [&] { return faceTurns[random() % choices]; });
    return moves;
}

/// A search with no tables.
bool isSolvedWithin(const Cubies& cube, int length, Turn last = noTurn)
{
    static const Cubies solved;
    for (Turn turn = 0; turn < turnCount && length > 0; ++turn) {
        if (!mayFollow(last, turn))
            continue;
        Cubies next = cube;
        next.apply(turn);
        if (isSolvedWithin(next, length - 1, turn))
            return true;
    }
    return cube == solved;
}

} // namespace

class OptimalTest : public QObject {
    Q_OBJECT

    Moves shortest(const Moves& scramble, const Search::GoalTest& goalTest = {}) const
    {
        const Search searcher(m_shuffles, inverted(scramble), goalTest);
        search::NodeBudget unlimited;
        for (int length = 0;; ++length) {
            if (const auto solution = searcher.tryLength(length, m_table, 2, {}, unlimited).solution)
                return *solution;
        }
    }

    Shuffles m_shuffles;
    PruningTable m_table{OptimalSolver::tables.front()};
    QTemporaryDir m_cache;

private slots:
    void initTestCase() { QVERIFY(buildTable(m_shuffles, m_table, 2, {})); }

    void theCornersHaveTheirKnownClasses()
    {
        // 70 ways to share the corners between the two tetrads, and 3⁷ twists, make 3,393 classes.
        QCOMPARE(std::ranges::count_if(m_shuffles.canonicalSymmetry,
                                       [](int entry) { return entry < 2 * Shuffles::ambiguous; }),
                 70 * 2187);
        QCOMPARE(std::ranges::count_if(m_shuffles.canonicalSymmetry,
                                       [](int entry) { return entry % Shuffles::ambiguous == 0; }),
                 3393);
    }

    void theBoundNeverExceedsAKnownDistance()
    {
        Random random(1);
        int excluded = 0;
        for (int trial = 0; trial < 20'000; ++trial) {
            Position position;
            const int length = trial % 2 == 0 ? trial / 2 % (m_table.radius() + 1) : 40;
            for (int turn = 0; turn < length; ++turn)
                position = turned(position, m_shuffles.turns[random() % turnCount]);
            position = transformed(position, m_shuffles.symmetries[random() % symmetryCount]);
            for (const SlotBytes& tilts : {position.tilts, position.inverseTilts}) {
                const int bound = m_table.boundOf(hashOf(m_shuffles, tilts));
                QVERIFY(bound <= length);
                excluded += bound > m_table.radius() ? 1 : 0;
            }
        }
        QVERIFY(excluded > 19'000);
    }

    void agreesWithAPlainSearch()
    {
        Random random(2);
        for (int trial = 0; trial < 60; ++trial) {
            const Moves scramble = anyTurns(trial % 7, random, trial % 2 == 0 ? turnCount : 10);
            CubeState state(3);
            state.apply(scramble);
            const Cubies cube(state);
            const Moves solution = shortest(scramble);
            state.apply(solution);
            QVERIFY(isSolved(state));
            QVERIFY(solution.empty() || !isSolvedWithin(cube, static_cast<int>(solution.size()) - 1));
        }
    }

    void missesNothingOnAnyInstructionSet()
    {
        Random random(3);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (int trial = 0; trial < 20; ++trial)
                QVERIFY(shortest(anyTurns(12, random)).size() <= 12);
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void missesNothingWhereverTheHalfTurnsAre()
    {
        Random random(4);
        search::NodeBudget unlimited;
        for (int length = 6; length <= 13; ++length) {
            // Bit by bit, which of the first turns of the solution are half turns.
            for (int halves = 0; halves < 64; ++halves) {
                Moves solution;
                for (Turn last = noTurn; std::ssize(solution) < length;) {
                    const auto turn = static_cast<Turn>(random() % turnCount);
                    const bool isHalf = faceTurns[turn].turns == 2;
                    if (mayFollow(last, turn) &&
                        (solution.size() >= 6 || isHalf == (halves >> solution.size() & 1)))
                        solution.push_back(faceTurns[last = turn]);
                }
                const auto found =
                    Search(m_shuffles, solution).tryLength(length, m_table, 1, {}, unlimited).solution;
                QVERIFY(found);
                CubeState state(3);
                state.apply(inverted(solution));
                state.apply(*found);
                QVERIFY(isSolved(state));
            }
        }
    }

    void symmetryLosesNoSolution()
    {
        // A goal test turns the use of symmetry off.
        const auto anything = [](const Moves&) { return true; };
        for (const char* text : {"(U D R' L' F B)2", "(U2 D2 R L F' B' U D)1 (R L)2 F B", "(U D' R L' F B')2",
                                 "(R2 L2 U D F2 B2)2", "(U D R L F2 B2 U' D' R' L' F B)",
                                 "(U D R2 L2 F B U2 D2 R L F' B')", "(R U)6"}) {
            const Moves scramble = test::movesOf(3, text);
            QCOMPARE(shortest(scramble).size(), shortest(scramble, anything).size());
        }
    }

    void aShallowCubeNeedsNoLargeTable()
    {
        const Solvers solvers({.cacheFolder = m_cache.path()});
        const auto solution = solvers.solveCube(
            {test::cubeAfter(3, "x y R U2 F' L D B2 R' U F2 D' L2 B"), {}, Method::Optimal});
        QCOMPARE(solution->moves.size(), 12U);
        QVERIFY(solution->provedShortest && solvers.store().cachedNames().filter("optimal").isEmpty());
    }

    void aCubeOfHalfTurnsIsProvedToo()
    {
        const Moves scramble = test::movesOf(3, "U2 R2 F2 D2 L2 U2 B2 R2 U2 F2 L2 D2");
        CubeState state(3);
        state.apply(scramble);
        const Moves solution = shortest(scramble);
        state.apply(solution);
        QVERIFY(isSolved(state) && solution.size() <= scramble.size());
    }

    void uprightCentresCount()
    {
        // Turns only the top centre, by half a turn.
        const CubeState state = test::cubeAfter(3, "(U R L U2 R' L')2");
        const auto solution = Solvers({.cacheFolder = m_cache.path()})
                                  .solveCube({state, PictureMask(54, true), Method::Optimal});
        QVERIFY(solution->provedShortest);
        QCOMPARE(solution->moves.size(), 12U);
    }

    void stoppingKeepsTheBestAndLeavesNoFile()
    {
        const Solvers solvers({.cacheFolder = m_cache.path(), .memoryMb = 30});
        std::stop_source stop;
        std::optional<CubeSolution> first;
        CubeRequest request{test::cubeAfter(3, deepScramble), {}, Method::Optimal};
        request.onShorter = [&](const CubeSolution& shorter) { first = shorter; };
        const auto solution =
            solvers.solveCube(request, Progress(stop.get_token(), [&](const ProgressReport& report) {
                                  if (first && report.fraction > 0.1)
                                      stop.request_stop();
                              }));
        QVERIFY(!solution->provedShortest && solution->moves == first->moves);
        QVERIFY(solvers.store().cachedNames().filter("optimal").isEmpty());
    }

    void neverAnswersWithMoreMovesThanAreKnown()
    {
        const Moves known = inverted(test::movesOf(3, deepScramble));
        const CubeRequest request{.state = test::cubeAfter(3, deepScramble),
                                  .method = Method::Optimal,
                                  .time = std::chrono::milliseconds(0),
                                  .known = known};
        QCOMPARE(Solvers({.cacheFolder = QString()}).solveCube(request)->moves, known);
    }

    void provesADeepCubeWithACachedTable()
    {
        const Solvers solvers({.cacheFolder = m_cache.path(), .memoryMb = 100});
        CubeRequest request{test::cubeAfter(3, deepScramble), {}, Method::Optimal};
        QStringList activities;
        const auto solution = solvers.solveCube(
            request, Progress({}, [&](const ProgressReport& report) { activities << describe(report); }));
        QVERIFY(solution->provedShortest);
        QCOMPARE(solution->moves.size(), 15U);

        QVERIFY(activities.contains("Nothing in 13 move(s); searching 14"));
        QCOMPARE(solvers.store().cachedNames().filter("optimal"), QStringList("3x3x3-optimal-30"));

        request.maxLength = 14;
        QVERIFY(!Solvers({.cacheFolder = m_cache.path(), .memoryMb = 30}).solveCube(request));
    }
};

QTEST_GUILESS_MAIN(OptimalTest)
#include "optimal_test.moc"
