#include "core/cube/facelets.h"
#include "core/solve/big/script.h"
#include "core/solve/general/commutators.h"
#include "core/solve/scramble.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using namespace std::chrono_literals;

class BigSolverTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_cache;
    Solvers m_solvers{{.cacheFolder = m_cache.path()}};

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

    static PictureMask everyPicture(int size) { return PictureMask(stickerCount(size), true); }

private slots:
    void aScriptKeepsItsEffectInFewMoves()
    {
        const auto written = [](int size, const Moves& moves) {
            big::Script script(size);
            script.add(moves);
            return script.solution().moves;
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
            QVERIFY(isSolved(state, everyPicture(size)));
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

    void solvesEverySizeWithAndWithoutPictures()
    {
        Random random(2);
        for (int size = 4; size <= 12; ++size) {
            PictureMask oneFace(stickerCount(size));
            std::fill_n(oneFace.begin(), size * size, true);
            PictureMask most = everyPicture(size);
            for (int sticker = 0; sticker < size * size; ++sticker)
                most[random() % most.size()] = false;
            QVERIFY(lengthFor({.state = mixed(size, random), .time = 0ms}) <= 7 * size * size);
            for (const PictureMask& pictures : {oneFace, most, everyPicture(size)})
                QVERIFY(lengthFor({.state = mixed(size, random), .pictures = pictures, .time = 0ms}) <=
                        11 * size * size);
        }
    }

    void aCubeEnteredAsColoursTakesPictures()
    {
        Random random(3);
        for (int size = 2; size <= 7; ++size) {
            const QString text = QString::fromStdString(mixed(size, random).facelets());
            QVERIFY(lengthFor({.state = parseState(text.toStdU16String())->state,
                               .pictures = everyPicture(size),
                               .time = 0ms}) < INT_MAX);
        }
    }

    void solutionsAreShort()
    {
        Random random(4);
        for (const auto& [size, longest] : {std::pair(4, 48), {5, 74}, {6, 190}, {7, 255}, {20, 2800}})
            QVERIFY(lengthFor({mixed(size, random)}) <= longest);
    }

    void solvesTheLargestSize()
    {
        Random random(5);
        QVERIFY(lengthFor({.state = mixed(maxSize, random), .time = 0ms}) <= 7 * maxSize * maxSize);
    }

    void theFirstStageSolvesCornersAndEdges()
    {
        Random random(6);
        CubeState state = mixed(7, random);
        const CubeSolution solution = *m_solvers.solveCube({state});
        QCOMPARE(solution.steps.size(), 2);
        state.apply(std::span(solution.moves).first(solution.steps[0].length));
        for (int position = 0; position < stickerCount(7); ++position) {
            const Place place = placeOf(7, position);
            if (place.row % 6 == 0 || place.column % 6 == 0)
                QCOMPARE(state.colourAt(position), state.colourAt(positionOf(7, {place.face, 3, 3})));
        }
    }

    void aLightScrambleIsUndone()
    {
        for (const int size : {4, 5, 6, 9, 40}) {
            QCOMPARE(lengthFor({test::cubeAfter(size, "x y")}), 0);
            QCOMPARE(lengthFor({test::cubeAfter(size, "Lw")}), 1);
            QVERIFY(lengthFor({test::cubeAfter(size, "Rw U2 F' z Dw L Bw2"), everyPicture(size)}) <= 6);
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

    void aGeneralAnswerIsOfferedWhileTablesAreBuilt()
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
        QCOMPARE(solution->steps.size(), 4);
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
