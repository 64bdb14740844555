#include "core/cube/facelets.h"
#include "core/solve/pocket/pocket_solver.h"
#include "core/solve/scramble.h"
#include "core/solve/solver_messages.h"
#include "core/solve/two_phase/neighbourhood.h"
#include "core/solve/two_phase/two_phase_solver.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>
#include <set>

using namespace cubewright;
using namespace std::chrono_literals;

class SmallSolversTest : public QObject {
    Q_OBJECT

    Solvers m_solvers{{.cacheFolder = QString()}};

    /// The length of a solution that is checked here once more, or -1.
    int lengthFor(const CubeRequest& request) const
    {
        const auto solution = m_solvers.solveCube(request);
        if (!solution)
            return -1;
        CubeState state = request.state;
        state.apply(solution->moves);
        const bool facesOnly = std::ranges::all_of(solution->moves, [](Move move) { return move.last == 1; });
        return facesOnly && isSolved(state, request.pictures) ? static_cast<int>(solution->moves.size()) : -1;
    }

    static CubeState heldAnyWay(CubeState state, Random& random)
    {
        for (int turn = 0; turn < 5; ++turn)
            state.apply(Move::rotation(state.size(), allFaces[random() % 6], 1));
        return state;
    }

    /// Whether a cube can be solved in this many turns, by trying them all.
    static bool isWithin(const Cubies& cube, int turns)
    {
        for (Turn turn = 0; turns > 0 && turn < turnCount; ++turn) {
            Cubies next = cube;
            next.apply(turn);
            if (isWithin(next, turns - 1))
                return true;
        }
        return cube == Cubies();
    }

private slots:
    void cubiesFollowTheStickers()
    {
        Random random(1);
        CubeState state(3);
        Cubies cube;
        for (int step = 0; step < 100; ++step) {
            const auto turn = static_cast<Turn>(random() % turnCount);
            Cubies single;
            single.apply(turn);
            QVERIFY(cube.precededBy(turn) == single * cube);
            state.apply(faceTurns[turn]);
            cube.apply(turn);
            QVERIFY(cube == Cubies(state));
            QVERIFY(cube * cube.inverse() == Cubies());
            QCOMPARE(cube.toState(3).facelets(), state.facelets());
        }
    }

    void pocketTableHasThePublishedDistribution()
    {
        // In face turns, as Dik Winter counted them in 1992.
        const std::vector<int> published{1,      9,       54,      321,       1'847,   9'992,
                                         50'136, 227'536, 870'072, 1'887'748, 623'800, 2'644};
        QCOMPARE(PocketTable().distribution(), published);
    }

    void symmetryLeavesTheKnownNumberOfClasses()
    {
        auto phase = two_phase::Phase::first();
        phase.build();
        int highest = 0;
        for (const auto entry : std::span(phase.classesAfter(0), std::size_t{64'430} * turnCount))
            highest = std::max<int>(highest, entry.mainClass);
        QCOMPARE(highest + 1, 64'430);
        std::set<std::uint32_t> near;
        two_phase::visitNeighbourhood(phase, 2, [&](std::span<const std::uint32_t> keys, int) {
            near.insert(keys.begin(), keys.end());
            return true;
        });
        for (int pair = 0; pair < turnCount * turnCount; ++pair) {
            const auto lookup =
                phase.lookUp(Cubies().precededBy(pair / turnCount).precededBy(pair % turnCount));
            QVERIFY(near.contains(phase.keyOf(phase.positionOf(*lookup.entry, lookup.companion))));
        }
    }

    void solvesRandomCubesHeldAnyWay()
    {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            for (const auto& [size, longest] : {std::pair(2, 11), std::pair(3, 20)}) {
                CubeState state(size);
                state.apply(scramble(m_solvers, size, random));
                const int length = lengthFor({.state = heldAnyWay(state, random), .time = 0ms});
                QVERIFY(length >= 4 && length <= longest);
            }
        }
    }

    void nearlySolvedCubesGetTheShortestSolution()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            const int turns = 1 + round % 10;
            CubeState state(3);
            // Every other scramble stays among the second phase's turns.
            for (int step = 0; step < turns; ++step)
                state.apply(faceTurns[random() % (round / 10 % 2 == 0 ? turnCount : 10)]);
            const auto solution = m_solvers.solveCube({.state = state, .time = 0ms});
            QVERIFY(solution && solution->provedShortest);
            const auto length = static_cast<int>(solution->moves.size());
            QVERIFY(length <= turns);
            QVERIFY(length == 0 || length > 4 || !isWithin(Cubies(state), length - 1));
        }
    }

    void patternsWithManyOpeningsAreSolved()
    {
        const auto swapped =
            m_solvers.solveCube({test::cubeAfter(3, "R U R' U' R' F R2 U' R' U' R U R' F'")});
        QVERIFY(swapped->moves.size() >= 11);
        QCOMPARE(swapped->provedShortest, swapped->moves.size() == 11);
        QVERIFY(lengthFor({.state = test::cubeAfter(3, "((M' U)4 x y')3"),
                           .pictures = PictureMask(stickerCount(3), true),
                           .maxLength = 40,
                           .time = std::chrono::minutes(20)}) >= 20);
    }

    void halfTurnsAreClockwise()
    {
        Random random(7);
        for (int round = 0; round < 20; ++round) {
            const auto solution =
                m_solvers.solveCube({.state = Cubies::random(3, random).toState(3), .maxLength = 22});
            QCOMPARE(std::ranges::count(solution->moves, -2, &Move::turns), 0);
        }
    }

    void pitfallsHold()
    {
        for (const QStringList& row : test::readTable(test::dataPath("pitfalls.tsv"))) {
            const auto cube = parseState(row[0].toStdU16String());
            QCOMPARE(cube.has_value(), row[1] != "error");
            if (!cube || cube->state.size() > 3)
                continue;
            const int length = lengthFor({.state = cube->state, .time = 0ms});
            QVERIFY2(row[1] == "solves" ? length > 0 : length == row[1].toInt(), qPrintable(row[2]));
        }
    }

    void surprisingStatesAreSolved()
    {
        for (const QStringList& row : test::readTable(test::dataPath("legal-surprises.tsv"))) {
            if (row[2].toInt() <= 3)
                QVERIFY2(lengthFor({parseState(row[0].toStdU16String())->state, {}, {}, 23}) >= 0,
                         qPrintable(row[1]));
        }
    }

    void picturesEndUpright()
    {
        Random random(4);
        for (int round = 0; round < 12; ++round) {
            CubeState state(3);
            state.apply(randomMoves(3, random));
            PictureMask pictures(stickerCount(3), true);
            for (int home = 0; round % 2 == 1 && home < stickerCount(3); ++home)
                pictures[home] = random() % 2 == 0;
            const int length =
                lengthFor({.state = heldAnyWay(state, random), .pictures = pictures, .time = 0ms});
            QVERIFY(length > 0 && length <= 26);
        }
    }

    void aTwistedCentreMattersOnlyWithAPicture()
    {
        const CubeState state = test::cubeAfter(3, "(U R L U2 R' L')2");
        PictureMask pictures(stickerCount(3), true);
        QCOMPARE(lengthFor({.state = state, .pictures = pictures, .maxLength = 12}), 12);
        pictures[4] = false;
        QCOMPARE(lengthFor({.state = state, .pictures = pictures}), 0);
    }

    void refusesWhatItCannotDo()
    {
        const CubeRequest tight{.state = test::cubeAfter(3, "R U F D"), .maxLength = 3};
        QVERIFY(describe(m_solvers.solveCube(tight).error(), tight).contains("3"));
        QVERIFY(!m_solvers.solveCube({.state = test::cubeAfter(2, "R U F"), .maxLength = 2}));
        QVERIFY(!m_solvers.solveCube(
            {.state = test::cubeAfter(3, "((M' U)4 x y')3"), .maxLength = 19, .time = 20ms}));
        const CubeRequest large{.state = CubeState(4), .method = Method::Learned};
        QVERIFY(describe(m_solvers.solveCube(large).error(), large).contains("learned"));
    }

    void aSearchThatCannotSucceedEnds()
    {
        std::vector<Sticker> stickers = CubeState(3).stickers();
        stickers[positionOf(3, {Face::U, 1, 1})].rotation = 1;
        const CubeRequest twisted{
            .state = CubeState(3, stickers), .pictures = PictureMask(54, true), .time = 0ms};
        QCOMPARE(m_solvers.solveCube(twisted).error().kind, SolveFault::Kind::GoalOutOfReach);
    }

    void theBestOfManyStartsCountsTheMovesSpent()
    {
        Random random(9);
        for (const bool hasPictures : {false, true}) {
            const PictureMask pictures(stickerCount(3), hasPictures);
            std::vector<CubeState> states;
            std::vector<two_phase::Start> starts;
            const auto add = [&](const Moves& moves, int spent) {
                states.emplace_back(3).apply(moves);
                starts.push_back(two_phase::Start::of(states.back(), pictures, spent));
            };
            const auto totalWithin = [&](NodeCount budget) {
                const auto [start, solution] = m_solvers.twoPhase().solveBestOf(starts, budget, {}).value();
                CubeState state = states[start];
                state.apply(solution.moves);
                return isSolved(state, pictures) ? starts[start].spent + std::ssize(solution.moves) : -1;
            };
            for (int index = 0; index < 100; ++index)
                add(randomMoves(3, random), 30 + index % 3);
            // A cube that cannot be solved is passed over.
            starts.front().spent = 0;
            starts.front().centres = {1, 0, 0, 0, 0, 0};
            starts.front().cube = Cubies();
            const auto total = totalWithin(3'000'000);
            QVERIFY(total >= 45 && total <= (hasPictures ? 53 : 49));
            QVERIFY(totalWithin(0) >= total);
            add({faceTurns[0]}, 36);
            add({faceTurns[0], faceTurns[10], faceTurns[12]}, 33);
            QCOMPARE(totalWithin(3'000'000), 36);
        }
    }

    void stoppingKeepsTheBestSoFar()
    {
        Random random(5);
        std::stop_source source;
        std::vector<std::size_t> lengths;
        const auto note = [&](const CubeSolution& shorter) {
            lengths.push_back(shorter.moves.size());
            if (lengths.back() <= 20)
                source.request_stop();
        };
        const auto solution = m_solvers.solveCube(
            {.state = Cubies::random(3, random).toState(3), .time = 1h, .onShorter = note},
            Progress(source.get_token()));
        QVERIFY(std::ranges::adjacent_find(lengths, std::less_equal()) == lengths.end());
        QCOMPARE(solution->moves.size(), lengths.back());
        QVERIFY(!solution->provedShortest);
    }

    void cachedTablesGiveTheSameAnswersAsFreshOnes()
    {
        const QTemporaryDir folder;
        Random random(10);
        const CubeRequest request{.state = Cubies::random(3, random).toState(3), .nodeBudget = 200'000};
        const CubeSolution fresh = m_solvers.solveCube(request).value();
        for (const char* round : {"built", "loaded", "damaged"}) {
            const Solvers solvers({.cacheFolder = folder.path()});
            if (QFile file(solvers.store().pathOf("3x3x3-small-phase-1")); round == std::string("damaged"))
                QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(999) &&
                        file.write(QByteArray(99'999, 'x')));
            const CubeSolution solution = solvers.solveCube(request).value();
            QVERIFY2(solution.moves == fresh.moves && solution.nodes == fresh.nodes, round);
            QVERIFY(solvers.store().holds("3x3x3-small-phase-1") &&
                    solvers.store().holds("3x3x3-small-phase-2"));
        }
    }

    void theLargeTablesAgreeWithTheSmall()
    {
        const Solvers large({.cacheFolder = QString(), .memoryMb = 700});
        Random random(8);
        for (int round = 0; round < 100; ++round) {
            QVERIFY(large.solveCube({.state = Cubies::random(3, random).toState(3), .maxLength = 20}));
            CubeRequest near{.state = CubeState(3), .time = 0ms};
            for (int step = 0; step <= round % 10; ++step)
                near.state.apply(faceTurns[random() % turnCount]);
            QCOMPARE(std::ssize(large.solveCube(near)->moves), lengthFor(near));
        }
    }

    void aStoppedBuildOfTheLargeTablesFails()
    {
        std::stop_source source;
        const auto solution =
            Solvers({.cacheFolder = QString(), .memoryMb = 700})
                .solve({test::cubeAfter(3, "R")},
                       Progress(source.get_token(), [&](const ProgressReport&) { source.request_stop(); }));
        QCOMPARE(solution.error().kind, SolveFault::Kind::Stopped);
    }

    void randomStatesAreEven()
    {
        constexpr int draws = 24'000;
        Random random(6);
        std::array<std::array<int, 24>, Cubies::slotCount> counts{};
        for (int draw = 0; draw < draws; ++draw) {
            const Cubies cube = Cubies::random(3, random);
            for (int slot = 0; slot < Cubies::slotCount; ++slot) {
                const bool isCorner = slot < Cubies::cornerCount;
                const int piece = cube.piece(slot) - (isCorner ? 0 : Cubies::cornerCount);
                ++counts[slot][piece * (isCorner ? 3 : 2) + cube.twist(slot)];
            }
        }
        for (const auto& slot : counts)
            QVERIFY(std::ranges::min(slot) > 870 && std::ranges::max(slot) < 1130);
    }
};

QTEST_GUILESS_MAIN(SmallSolversTest)
#include "small_solvers_test.moc"
