#include "core/puzzle/catalogue.h"
#include "core/puzzle/cube_types.h"
#include "core/solve/optimal/optimal_solver.h"
#include "core/solve/optimal/search.h"
#include "core/solve/optimal/table_builder.h"
#include "core/solve/solvers.h"
#include "core/solve/two_phase/two_phase_solver.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;

/// Each search's exact node count and answer, which every compiler and processor must give. A change that
/// should leave a search as it is leaves these too. One that is meant to alter it changes its row, to what
/// the failure prints.
class NodeCountsTest : public QObject {
    Q_OBJECT

    struct Problem {
        const char* puzzle;
        /// How many random twists mix it, or 0 for its usual number.
        std::size_t twists = 0;
        Method method = Method::Short;
        std::optional<NodeCount> budget;
        bool hasPictures = false;
    };

    /// A long answer is known by a hash.
    static QString summaryOf(NodeCount nodes, std::size_t length, const QString& moves, bool isProved)
    {
        const QString answer = moves.size() <= 50
                                   ? moves
                                   : QString::number(Fingerprint::of(moves.toStdString()).value() >> 32, 16);
        return QString("%1 nodes, %2 moves%3: %4")
            .arg(nodes)
            .arg(length)
            .arg(isProved ? " proved" : "", answer);
    }

    static SolveRequest requestFor(const Problem& problem)
    {
        const ShapePointer shape = shapeNamed(problem.puzzle).value();
        Random random(21);
        Twists twists = shape->randomTwists(random);
        if (problem.twists > 0)
            twists.resize(problem.twists);
        return {.state = solvedAfter(*shape, twists),
                .pictures = PictureMask(problem.hasPictures ? shape->stickerCount() : 0, true),
                .method = problem.method,
                .nodeBudget = problem.budget};
    }

    QString summaryOf(const Problem& problem) const
    {
        const SolveRequest request = requestFor(problem);
        const Solution solution = m_solvers.solve(request).value();
        return summaryOf(solution.nodes, solution.moves.size(), request.state.shape().format(solution.moves),
                         solution.provedShortest);
    }

    /// The goal search's tables grow as it is used, so no two rows share a puzzle that it solves. With no
    /// cache, the building of tables is pinned too.
    Solvers m_solvers{{.cacheFolder = QString(), .threads = 2}};

private slots:
    void searchesAreAsPinned_data()
    {
        QTest::addColumn<Problem>("problem");
        QTest::addColumn<QString>("pinned");
        const auto row = [](const char* name, const Problem& problem, const QString& pinned) {
            QTest::newRow(name) << problem << pinned;
        };
        using enum Method;
        row("pocket", {"2x2x2"}, "43 nodes, 10 moves proved: U2 R F' R F2 U2 R' U R U'");
        row("two phases", {"3x3x3", 0, Short, 1'000'000}, "1000447 nodes, 19 moves: fc9f7ed4");
        row("two phases, near", {"3x3x3", 9, Short, 0},
            "44658 nodes, 9 moves proved: U2 B2 U' D F' B' U D R2");
        row("two phases, pictures", {"3x3x3", 0, Short, 4'000'000, true}, "4000233 nodes, 23 moves: 81e5ebe");
        row("optimal", {"3x3x3", 13, Optimal, 100'000'000},
            "695455 nodes, 13 moves proved: L2 U L D F' B' U D R2 B2 D2 F' B");
        row("optimal, pictures", {"3x3x3", 12, Optimal, 100'000'000, true},
            "524927 nodes, 12 moves proved: U L D F' B' U D R2 B2 D2 F' B");
        row("optimal, cut short", {"3x3x3", 0, Optimal, 700'000}, "700749 nodes, 19 moves: fc9f7ed4");
        row("goal search", {"skewb"}, "3662 nodes, 9 moves proved: R U R' B R' B L U' R'");
        row("goal search, cut short", {"3x3x4", 0, Optimal, 20'000'000},
            "20186407 nodes, 37 moves: 70b1f9b6");
        row("phases, depth first", {"megaminx", 0, Short, 0}, "899743 nodes, 78 moves: 1bfb3534");
        row("phases, beam", {"fto", 0, Short, 20'000'000}, "15242560 nodes, 24 moves: e4613f2a");
        row("Square-1", {"square1"}, "44667 nodes, 29 moves: bd248a92");
        row("Square-1, more nodes", {"square1", 0, Short, 3'000'000}, "3000000 nodes, 29 moves: bd248a92");
        row("words", {"master_pyraminx"}, "2069386 nodes, 34 moves: 80dbe8b3");
        row("CFOP", {"3x3x3", 0, Cfop}, "91040 nodes, 45 moves: bf01ddd8");
        row("Roux, one block", {"3x3x3", 0, Roux, 0}, "123261 nodes, 33 moves: dcfb859e");
        // Farther out, the beam keeps what rounding favours, and that differs between processors.
        row("learned", {"3x3x3", 3, Learned, 0}, "281 nodes, 3 moves: D2 B F'");
    }

    void searchesAreAsPinned()
    {
        QFETCH(Problem, problem);
        QFETCH(QString, pinned);
        QCOMPARE(summaryOf(problem), pinned);
    }

    void theBestOfManyStartsIsAsPinned()
    {
        Random random(22);
        std::vector<two_phase::Start> starts;
        for (int index = 0; index < 50; ++index)
            starts.push_back({.cube = Cubies::random(3, random), .spent = 20 + index % 3});
        const auto [start, solution] = m_solvers.twoPhase().solveBestOf(starts, 500'000, {}).value();
        QCOMPARE(summaryOf(solution.nodes, solution.moves.size(), QString("start %1").arg(start), false),
                 "500476 nodes, 18 moves: start 21");
    }

    /// Above, the two-phase search has a shortest solution already, and leaves only the proof.
    void theOptimalSearchFindsAsPinned()
    {
        const optimal::Shuffles shuffles;
        optimal::PruningTable table(OptimalSolver::tables.front());
        QVERIFY(buildTable(shuffles, table, 2, {}));
        const auto find = [&](const QString& scramble) {
            const optimal::Search searcher(shuffles, inverted(test::movesOf(3, scramble)));
            search::NodeBudget budget(1'000'000'000);
            for (int length = 0;; ++length) {
                if (const auto moves = searcher.tryLength(length, table, 2, {}, budget).solution)
                    return summaryOf(budget.spent(), moves->size(), cubeShape(3)->format(twistsOf(*moves)),
                                     true);
            }
        };
        QCOMPARE(find("F' D' L B' L' D F L F U' R U F2 L'"),
                 "147694 nodes, 12 moves proved: F' D' L B L' F' R U' R' F2 D F");
        QCOMPARE(find("R U' F2 D2 L2 B' R D F' U L' B D' R"),
                 "3096737 nodes, 14 moves proved: R' D B' L U' F D' R' B L2 D2 F2 U R'");
        QCOMPARE(find("(U D R' L' F B)2"), "266449 nodes, 12 moves proved: U D R' L' F B U D R' L' F B");
    }

    void aLearnedBeamKeepsToItsBudgetOnAnyThreads()
    {
        const SolveRequest request = requestFor({"2x2x2", 0, Method::Learned, 20'000});
        const Solution one = Solvers({.threads = 1}).solve(request).value();
        const Solution two = m_solvers.solve(request).value();
        QVERIFY(one.nodes >= 20'000 && one.nodes < 30'000);
        QCOMPARE(one.nodes, two.nodes);
        QVERIFY(one.moves == two.moves);
    }
};

QTEST_GUILESS_MAIN(NodeCountsTest)
#include "node_counts_test.moc"
