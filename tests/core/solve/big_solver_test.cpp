#include "core/cube/facelets.h"
#include "core/solve/big/insertion/commutators.h"
#include "core/solve/big/model/skeleton.h"
#include "core/solve/big/reduction/reducer.h"
#include "core/solve/scramble.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using namespace std::chrono_literals;

class BigSolverTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_cache;
    Solvers m_solvers{{.cacheFolder = m_cache.path(), .threads = 2}};

    static bool solves(const CubeSolution& solution, const CubeRequest& request)
    {
        CubeState state = request.state;
        state.apply(solution.moves);
        std::size_t covered = 0;
        for (const Step& step : solution.steps)
            covered += step.length;
        return isSolved(state, request.pictures) &&
               (solution.steps.empty() || covered == solution.moves.size()) &&
               std::ranges::none_of(solution.moves, [&](Move move) { return move.isRotation(state.size()); });
    }

    /// The length of a solution that is checked here once more, or more than any limit.
    int lengthFor(const CubeRequest& request) const
    {
        const auto solution = m_solvers.solveCube(request);
        return solution && solves(*solution, request) ? moveCount(request.state.size(), solution->moves)
                                                      : INT_MAX;
    }

    static CubeState mixed(int size, Random& random)
    {
        CubeState state(size);
        for (int round = 0; round < 3; ++round) {
            state.apply(randomMoves(size, random));
            state.apply(Move::rotation(size, allFaces[random() % 6], 1));
        }
        return state;
    }

    static PictureMask picturesOn(int size, int faces)
    {
        PictureMask pictures(stickerCount(size));
        std::fill_n(pictures.begin(), faces * size * size, true);
        return pictures;
    }

    static QString summaryOf(int size, const CubeSolution& solution)
    {
        return QString("%1 nodes, %2 moves: %3")
            .arg(solution.nodes)
            .arg(moveCount(size, solution.moves))
            .arg(Fingerprint::of(solution.moves).value() >> 32, 0, 16);
    }

private slots:
    void aSkeletonKeepsItsEffectInFewMoves()
    {
        const auto written = [](int size, const Moves& moves) {
            big::Skeleton skeleton(size);
            skeleton.add(moves);
            return skeleton.solution().moves;
        };
        QCOMPARE(written(7, test::movesOf(7, "2R 3R R U U' 4R")), test::movesOf(7, "3Lw"));
        QCOMPARE(written(7, test::movesOf(7, "3Rw R' y 2R")), test::movesOf(7, "2-3Rw 2B"));

        Random random(1);
        for (int size = 4; size <= 9; ++size) {
            Moves moves = randomMoves(size, random);
            moves.insert(moves.begin() + 9, Move::rotation(size, Face::F, 1));
            CubeState state(size);
            state.apply(inverted(moves));
            state.apply(written(size, moves));
            QVERIFY(isSolved(state, picturesOn(size, 6)));
            QVERIFY(moveCount(size, written(size, moves)) <= moveCount(size, moves));
        }
    }

    void everyCycleHasAnAlgorithm()
    {
        for (const Orbit& orbit : orbitsOf(7)) {
            if (orbit.kind() == PieceKind::Wing || orbit.kind() == PieceKind::Centre)
                QCOMPARE(big::Commutators::of(orbit, {7, orbit}).algorithms().size(), 24 * 23 * 22 / 3);
        }
    }

    void aPatternTurnsAsItsCubeDoes()
    {
        using namespace big;
        Random random(1);
        for (const int size : {4, 5}) {
            for (const CentreKind centres : {CentreKind::Plain, CentreKind::Pictured}) {
                for (const PhasePlan& plan : size == 4 ? planForFour(centres) : planForFive(centres)) {
                    const Phase phase(size, plan);
                    const Patterns& patterns = phase.patterns;
                    const EdgeSet choice = plan.choices[random() % plan.choices.size()];
                    Cube cube(size, {});
                    for (int step = 0; step < 60; ++step) {
                        const int move = static_cast<int>(random() % plan.moves.size());
                        const Pattern before = patterns.readChoices(cube).with(choice);
                        cube = cube * phase.turns[move];
                        const Pattern after = patterns.read(cube, choice);
                        QVERIFY(patterns.after(before, move) == after);
                        Hashes hashes;
                        patterns.hashChildren(before, patterns.whole(), hashes);
                        QCOMPARE(hashes[move], patterns.hashOf(after, patterns.whole()));
                    }
                }
            }
        }
    }

    void aChangedPlanDefinesAnotherTable()
    {
        const auto definitionOf = [](const big::PhasePlan& plan) {
            const big::Phase phase(4, plan);
            return phase.perimeter.definition(phase.patterns, phase.goals).value();
        };
        const big::PhasePlan plan = big::planForFour(big::CentreKind::Plain).front();
        std::vector changed(4, plan);
        changed[0].moves.pop_back();
        changed[1].goalMoves = {Move::rotation(4, Face::U, 1)};
        changed[2].features = {
            big::shared(big::colours(big::XCentres, big::centresOn({Axis::X, Axis::Y, Axis::Z}), {Face::R}))};
        ++changed[3].perimeterCapacity;
        QCOMPARE(definitionOf(big::planForFour(big::CentreKind::Plain).front()), definitionOf(plan));
        for (const big::PhasePlan& other : changed)
            QVERIFY(definitionOf(other) != definitionOf(plan));
    }

    /// Every compiler and processor must give these. A change that is meant to alter a search changes its
    /// row.
    void searchesAreAsPinned_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("picturedFaces");
        QTest::addColumn<bool>("hasTables");
        QTest::addColumn<QString>("pinned");
        const auto row = [](const char* name, int size, int faces, bool hasTables, const QString& pinned) {
            QTest::newRow(name) << size << faces << hasTables << pinned;
        };
        row("four", 4, 0, true, "1025489 nodes, 46 moves: 47df0a1e");
        row("four, one picture", 4, 1, true, "1638903 nodes, 57 moves: 8aced1c4");
        row("four, pictures", 4, 6, true, "1638465 nodes, 59 moves: 125204f2");
        row("five", 5, 0, true, "1741643 nodes, 72 moves: 9314d7f6");
        row("five, pictures", 5, 6, true, "3362370 nodes, 92 moves: 8874aa3a");
        row("bars", 8, 0, true, "6758933 nodes, 227 moves: 10b6da19");
        row("bars, pictures", 7, 6, true, "8793529 nodes, 245 moves: d70ff724");
        row("commutators", 9, 0, false, "10852200 nodes, 413 moves: 243754dc");
        row("commutators, pictures", 6, 6, false, "2736112 nodes, 250 moves: 55636650");
    }

    void searchesAreAsPinned()
    {
        QFETCH(int, size);
        QFETCH(int, picturedFaces);
        QFETCH(bool, hasTables);
        QFETCH(QString, pinned);
        Random random(21);
        const CubeRequest request{.state = mixed(size, random),
                                  .pictures = picturesOn(size, picturedFaces),
                                  .nodeBudget = 0,
                                  .memoryMb = hasTables ? std::nullopt : std::optional(0)};
        QCOMPARE(summaryOf(size, m_solvers.solveCube(request).value()), pinned);
    }

    void theShortcutIsAsPinned()
    {
        const CubeState state = test::cubeAfter(7, "Rw U2 3Fw' Dw L Bw2 3Uw R' Fw");
        QCOMPARE(summaryOf(7, m_solvers.solveCube({state}).value()), "39261 nodes, 9 moves: fbbbc0c2");
    }

    void solvesEverySizeWithAndWithoutPictures()
    {
        Random random(2);
        for (int size = 4; size <= 9; ++size) {
            PictureMask most = picturesOn(size, 6);
            for (int sticker = 0; sticker < size * size; ++sticker)
                most[random() % most.size()] = false;
            PictureMask oneCentre(stickerCount(size));
            oneCentre[positionOf(size, {Face::F, 1, 1})] = true;
            for (const PictureMask& pictures : {PictureMask(), oneCentre, picturesOn(size, 1), most}) {
                CubeRequest request{.state = mixed(size, random), .pictures = pictures, .nodeBudget = 0};
                QVERIFY(lengthFor(request) <= 7 * size * size);
                request.memoryMb = 0;
                QVERIFY(lengthFor(request) <= 11 * size * size);
            }
        }
    }

    void aCubeEnteredAsColoursTakesPictures()
    {
        Random random(3);
        for (const int size : {2, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7}) {
            const QString text = QString::fromStdString(mixed(size, random).facelets());
            QVERIFY(lengthFor({.state = parseState(text.toStdU16String())->state,
                               .pictures = picturesOn(size, 6),
                               .time = 0ms}) <= std::max(30, 6 * size * size - 25));
        }
    }

    void solutionsAreShort()
    {
        Random random(4);
        for (const auto& [size, longest] : {std::pair(4, 45), {5, 71}, {6, 125}, {7, 180}, {14, 900}})
            QVERIFY(lengthFor({mixed(size, random)}) <= longest);
        QVERIFY(lengthFor({mixed(4, random), picturesOn(4, 6)}) <= 58);
    }

    void solvesTheLargestSize()
    {
        Random random(5);
        QVERIFY(lengthFor({.state = mixed(maxSize, random), .time = 0ms}) <= 7 * maxSize * maxSize);
    }

    void theLastStageTurnsOnlyFacesOfAReducedCube()
    {
        Random random(6);
        for (const auto& [size, faces, stages] :
             {std::tuple(4, 0, 5), {5, 6, 6}, {5, 1, 6}, {6, 0, 3}, {7, 6, 3}}) {
            const CubeRequest request{
                .state = mixed(size, random), .pictures = picturesOn(size, faces), .nodeBudget = 0};
            const CubeSolution solution = m_solvers.solveCube(request).value();
            QVERIFY(solves(solution, request));
            QCOMPARE(solution.steps.size(), stages);
            QCOMPARE(solution.steps.back().stage, Stage::ReducedCube);
            for (const Move move : std::span(solution.moves).last(solution.steps.back().length))
                QVERIFY(move.last == 1 || (move.first == 2 && move.last == size - 1));
        }
    }

    void aLightScrambleIsUndone()
    {
        for (const int size : {4, 5, 6, 9, 40}) {
            QCOMPARE(lengthFor({test::cubeAfter(size, "x y")}), 0);
            QCOMPARE(lengthFor({test::cubeAfter(size, "Lw")}), 1);
            QVERIFY(lengthFor({test::cubeAfter(size, "Rw U2 F' z Dw L Bw2"), picturesOn(size, 6)}) <= 6);
        }
        QVERIFY(lengthFor({test::cubeAfter(30, "[3R, U 5R U']")}) <= 8);
    }

    void surprisesAndPitfallsAreSolved()
    {
        int count = 0;
        for (const char* name : {"legal-surprises.tsv", "pitfalls.tsv"}) {
            for (const QStringList& row : test::readTable(test::dataPath(name))) {
                if (row[0].size() > stickerCount(3)) {
                    QVERIFY2(lengthFor({parseState(row[0].toStdU16String())->state}) <= 70,
                             qPrintable(row[0]));
                    ++count;
                }
            }
        }
        QCOMPARE(count, 15);
    }

    void commutatorsAreOfferedWhileTablesAreBuilt()
    {
        Random random(7);
        CubeRequest request{mixed(5, random)};
        std::stop_source source;
        std::optional<CubeSolution> offered;
        request.onShorter = [&](const CubeSolution& shorter) { offered = shorter; };
        const Progress progress(source.get_token(), [&](const ProgressReport& report) {
            if (report.kind == ProgressReport::Kind::BuildingTables && report.fraction > 0)
                source.request_stop();
        });
        const auto solution = Solvers({.cacheFolder = QString()}).solveCube(request, progress);
        QVERIFY(source.stop_requested() && offered && solves(*offered, request));
        QCOMPARE(solution->moves, offered->moves);
    }

    void cachedTablesAreNotBuiltAgain()
    {
        Random random(8);
        const CubeRequest request{.state = mixed(4, random), .time = 0ms};
        QVERIFY(m_solvers.solveCube(request));
        bool built = false;
        const auto solution =
            Solvers({.cacheFolder = m_cache.path()})
                .solveCube(request, Progress({}, [&](const ProgressReport& report) {
                               built = built || report.kind == ProgressReport::Kind::BuildingTables;
                           }));
        QVERIFY(!built);
        QCOMPARE(solution->steps.size(), 5);
    }

    void withLittleMemoryNoTablesAreBuilt()
    {
        Random random(9);
        const QTemporaryDir folder;
        QVERIFY(Solvers({.cacheFolder = folder.path(), .memoryMb = 50})
                    .solve({.state = mixed(5, random), .time = 0ms}));
        QVERIFY(QDir(folder.path()).entryList({"5x5x5*"}).isEmpty());
    }

    void moreTimeBringsShorterSolutions()
    {
        Random random(10);
        for (const int size : {4, 6}) {
            std::stop_source source;
            std::vector<int> lengths;
            const auto note = [&](const CubeSolution& shorter) {
                lengths.push_back(moveCount(size, shorter.moves));
                if (lengths.size() == 2)
                    source.request_stop();
            };
            const auto solution = m_solvers.solveCube(
                {.state = mixed(size, random), .time = 1h, .onShorter = note}, Progress(source.get_token()));
            QCOMPARE(lengths.size(), 2);
            QVERIFY(lengths[1] < lengths[0]);
            QCOMPARE(moveCount(size, solution->moves), lengths[1]);
        }
    }

    void saysWhyItHasNoAnswer()
    {
        Random random(11);
        std::stop_source source;
        const Progress stopping(source.get_token(), [&](const ProgressReport&) { source.request_stop(); });
        QCOMPARE(m_solvers.solveCube({mixed(20, random)}, stopping).error().kind, SolveFault::Kind::Stopped);
        QCOMPARE(m_solvers.solveCube({.state = mixed(6, random), .maxLength = 50, .time = 0ms}).error().kind,
                 SolveFault::Kind::NoneWithinLength);
    }
};

QTEST_GUILESS_MAIN(BigSolverTest)
#include "big_solver_test.moc"
