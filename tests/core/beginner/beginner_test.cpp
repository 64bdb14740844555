#include "core/cube/notation.h"
#include "core/cube/random_moves.h"
#include "core/puzzle/catalogue.h"
#include "core/solve/beginner/beginner_solver.h"
#include "core/solve/solver_messages.h"
#include "core/solve/solvers.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QTest>

using namespace cubewright;

class BeginnerTest : public QObject {
    Q_OBJECT

    BeginnerSolver m_solver;

    CubeSolution solve(const CubeState& state, const PictureMask& pictures = {}) const
    {
        return m_solver.solve({state, pictures}, {}).value();
    }

    static CubeState randomState(int size, Random& random)
    {
        CubeState state(size);
        state.apply(randomMoves(size, random));
        state.apply(Move::rotation(size, allFaces[random() % 6], 1));
        return state;
    }

    static QStringList stagesOf(const CubeSolution& solution)
    {
        QStringList stages;
        for (const Step& step : solution.steps) {
            if (!stages.endsWith(stageName(step.stage)))
                stages << stageName(step.stage);
        }
        return stages;
    }

private slots:
    void solvesRandomStatesInFewMoves()
    {
        Random random(1);
        constexpr int trials = 1000;
        for (const auto& [size, limit] : {std::pair(2, 48), std::pair(3, 107)}) {
            int total = 0;
            for (int trial = 0; trial < trials; ++trial) {
                CubeState state = randomState(size, random);
                const CubeSolution solution = solve(state);
                state.apply(solution.moves);
                QVERIFY(isSolved(state));
                total += moveCount(size, solution.moves);
            }
            QVERIFY2(total <= limit * trials, qPrintable(QString::number(total)));
        }
    }

    void turnsPictureCentresUpright()
    {
        Random random(2);
        for (int trial = 0; trial < 256; ++trial) {
            PictureMask pictures(54);
            for (int home = 0; home < 54; ++home)
                pictures[home] = (trial >> home / 9 & 1) != 0;
            CubeState state = randomState(3, random);
            state.apply(solve(state, pictures).moves);
            QVERIFY(isSolved(state, pictures));
        }
    }

    void stepsCoverTheMovesAndSayWhatTheyMove()
    {
        Random random(3);
        for (int trial = 0; trial < 100; ++trial) {
            const CubeSolution solution = solve(randomState(2 + trial % 4, random));
            std::size_t covered = 0;
            for (const Step& step : solution.steps) {
                covered += step.length;
                QVERIFY(step.length > 0 && !step.piece.empty());
                QCOMPARE(step.destination.size(), step.piece.size());
                QVERIFY(!step.explanation.isEmpty() && !step.explanation.contains('%'));
            }
            QCOMPARE(covered, solution.moves.size());
        }
    }

    void theFirstLayerLeavesAWhiteFaceAtTheBottom()
    {
        Random random(4);
        for (const int size : {2, 3}) {
            CubeState state = randomState(size, random);
            const CubeSolution solution = solve(state);
            std::size_t length = 0;
            for (const Step& step : solution.steps)
                length += step.stage <= Stage::FirstLayer ? step.length : 0;
            state.apply(std::span(solution.moves).first(length));
            const std::size_t area = static_cast<std::size_t>(size) * size;
            QCOMPARE(state.facelets().substr(3 * area, area), std::string(area, 'U'));
        }
    }

    void keepsWorkThatIsDone()
    {
        QVERIFY(solve(test::cubeAfter(3, "x y")).moves.empty());
        QCOMPARE(formatMoves(3, solve(test::cubeAfter(3, "U")).moves), "U'");
        const CubeSolution solution = solve(test::cubeAfter(3, "F U R U' R' F'"));
        QCOMPARE(stagesOf(solution), QStringList{"Top cross"});
        QCOMPARE(solution.steps.at(0).algorithmName, "Line to cross");
    }

    void reducesLargerCubesInOrder()
    {
        Random random(5);
        for (const int size : {4, 5}) {
            QSet<QString> met;
            for (int trial = 0; trial < test::rounds(150); ++trial) {
                CubeState state = randomState(size, random);
                const CubeSolution solution = solve(state);
                const QStringList stages = stagesOf(solution);
                QCOMPARE(stages.first(2), QStringList({"Centres", "Pair the edges"}));
                met |= QSet(stages.begin(), stages.end());
                state.apply(solution.moves);
                QVERIFY(isSolved(state));
            }
            QVERIFY(met.contains("Daisy") && met.contains(stageName(Stage::EdgeParity)));
            QCOMPARE(met.contains(stageName(Stage::CornerParity)), size == 4);
        }
        QCOMPARE(formatMoves(4, solve(test::cubeAfter(4, "U")).moves), "U'");
    }

    void finishesThePicturesOfALargerCube()
    {
        Random random(6);
        const PictureMask pictures(stickerCount(4), true);
        const CubeResult solution = Solvers().solveCube({randomState(4, random), pictures, Method::Beginner});
        QVERIFY(solution);
        QCOMPARE(solution->steps.back().stage, Stage::PictureCentres);
    }

    void teachesThePyraminx()
    {
        Random random(7);
        const ShapePointer shape = shapeNamed("pyraminx").value();
        const Solvers solvers;
        QSet<QString> algorithms;
        for (int trial = 0; trial < test::rounds(300); ++trial) {
            PuzzleState state = solvedAfter(*shape, shape->randomTwists(random));
            state.apply(shape->parse(std::array{u"", u"y", u"D", u"F BL'"}[trial % 4]).value());
            const Solution solution = solvers.solve({state, {}, Method::Beginner}).value();
            QVERIFY(std::ranges::is_sorted(solution.steps, {}, [](const Step& step) {
                constexpr std::array order{Stage::Tips, Stage::Centres, Stage::BottomEdges, Stage::TopEdges};
                return std::ranges::find(order, step.stage) - order.begin();
            }));
            for (const Step& step : solution.steps) {
                QVERIFY(!step.explanation.isEmpty() && !step.piece.empty());
                algorithms << step.algorithmName;
            }
            state.apply(solution.moves);
            QVERIFY(state.isSolved() && shape->moveCount(solution.moves) <= 50);
        }
        algorithms.remove({});
        QCOMPARE(algorithms.size(), 5);
    }

    void refusesWhatItCannotTeach()
    {
        QVERIFY(!m_solver.solve({CubeState(6)}, {}));
        std::vector<Sticker> stickers = CubeState(3).stickers();
        std::swap(stickers[7], stickers[19]);
        QVERIFY(m_solver.solve({CubeState(3, stickers)}, {}).error().cause.contains("flipped"));
    }
};

QTEST_GUILESS_MAIN(BeginnerTest)
#include "beginner_test.moc"
