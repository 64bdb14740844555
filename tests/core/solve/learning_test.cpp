#include "core/solve/learned/learned_solver.h"
#include "core/solve/learned/training.h"
#include "core/solve/learned/training_batch.h"
#include "core/solve/solvers.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>
#include <hwy/targets.h>

using namespace cubewright;
using namespace cubewright::learned;

class LearningTest : public QObject {
    Q_OBJECT

    static Matrix randomMatrix(int rows, int columns, Random& random)
    {
        Matrix matrix(rows, columns);
        for (int row = 0; row < rows; ++row)
            std::generate_n(matrix[row], columns, [&] { return static_cast<float>(random() % 9) - 4; });
        return matrix;
    }

    static Network untrained(int size)
    {
        Random random(1);
        return {size, random};
    }

private slots:
    void everyInstructionSetMultipliesRightly()
    {
        Random random(1);
        const Matrix left = randomMatrix(7, 320, random);
        const Matrix right = randomMatrix(320, 64, random);
        const Matrix addend = randomMatrix(7, 64, random);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Matrix product;
            multiply(left, right, product, {.addend = &addend, .rectify = true});
            for (int entry = 0; entry < 7 * 64; ++entry) {
                float sum = addend[entry / 64][entry % 64];
                for (int index = 0; index < 320; ++index)
                    sum += left[entry / 64][index] * right[index][entry % 64];
                QCOMPARE(product[entry / 64][entry % 64], std::max(sum, 0.0F));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void gradientsMatchFiniteDifferences_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("2×2×2") << 2;
        QTest::newRow("3×3×3") << 3;
    }

    void gradientsMatchFiniteDifferences()
    {
        QFETCH(int, size);
        Random random(2);
        Network network = untrained(size);
        TrainingBatch batch;
        batch.scramble(size, 9, random);
        Pass pass;
        pass.forward(network, batch.positions());
        batch.setTargets(pass);
        Matrix outputGradient;
        batch.judge(pass, outputGradient);
        std::vector<Matrix> transposes;
        std::vector<Matrix> gradients;
        for (const Matrix& weights : network.weights) {
            transpose(weights, transposes.emplace_back());
            gradients.emplace_back(weights.rows(), weights.columns());
        }
        pass.backward(outputGradient, transposes, gradients);

        for (std::size_t layer = 0; layer < gradients.size(); ++layer) {
            // The slope along the gradient itself, in which every weight of the layer has a part.
            const float norm = std::sqrt(sumOfSquares(gradients[layer]));
            constexpr float step = 0.004F;
            const auto lossAt = [&](float distance) {
                Network moved = network;
                blend(moved.weights[layer], 1, gradients[layer], distance / norm);
                pass.forward(moved, batch.positions());
                const Losses losses = batch.judge(pass, outputGradient);
                return TrainingBatch::valueWeight * losses.value + losses.undo;
            };
            const double slope = (lossAt(step) - lossAt(-step)) / (2 * step);
            QVERIFY2(std::abs(slope / norm - 1) < 0.01,
                     qPrintable(QString("%1: %2").arg(layer).arg(slope / norm)));
        }
    }

    void aShortRunLearns()
    {
        QVERIFY(!solveWithNetwork(
            untrained(2), {test::cubeAfter(2, "R U F2 R' U2 F R2"), {}, {}, 7, std::chrono::milliseconds(0)},
            1));
        Training training(untrained(2), {.steps = 300, .seed = 1, .threads = 2});
        TrainingReport last;
        training.run({}, [&](const TrainingReport& report) { last = report; });
        QVERIFY(training.isFinished());
        QVERIFY(last.solvedByDepth[2] > 0.8 && last.solvedByDepth[3] > 0.5);
        const auto ratings = last.network->rate(test::cubeAfter(2, "R U2"));
        const Rating best = std::ranges::min(ratings, {}, &Rating::movesToGo);
        QVERIFY(best.move == Move::outer(Face::U, 2) && std::abs(best.movesToGo - 2) < 0.5 &&
                best.belief > 0.8);
    }

    void pausingChangesNothing()
    {
        const auto ratingAfter = [](bool pause) {
            Training training(untrained(2), {.steps = 6, .seed = 5, .threads = 2, .reportInterval = {}});
            std::shared_ptr<const Network> network;
            while (!training.isFinished()) {
                std::stop_source stop;
                training.run(Progress(stop.get_token()), [&](const TrainingReport& report) {
                    network = report.network;
                    if (pause)
                        stop.request_stop();
                });
            }
            return network->rate(test::cubeAfter(2, "R")).front().movesToGo;
        };
        QCOMPARE(ratingAfter(true), ratingAfter(false));
    }

    void filesKeepANetworkAndRefuseDamage()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.network");
        const Network network = untrained(3);
        const CubeState state = test::cubeAfter(3, "R U");
        QVERIFY(network.save(path));
        QVERIFY(std::abs(Network::load(path)->rate(state)[3].movesToGo - network.rate(state)[3].movesToGo) <
                0.01);

        QByteArray bytes = *readFile(path, 1 << 24);
        QVERIFY(writeFile(path, {bytes.first(5000)}) && Network::load(path).error().contains("damaged"));
        bytes[9999] = static_cast<char>(~bytes[9999]);
        QVERIFY(writeFile(path, {bytes}) && Network::load(path).error().contains("damaged"));
        QVERIFY(writeFile(path, {"hello"}) &&
                Network::load(path).error().contains("not a Cubewright network"));
    }

    void theShippedNetworksSolve()
    {
        const Solvers solvers;
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            const CubeState state = Cubies::random(2, random).toState(2);
            const auto solution = solvers.solveCube({.state = state, .method = Method::Learned});
            QVERIFY(solution && solution->moves.size() <= solvers.solveCube({state})->moves.size() + 2);
        }
        QVERIFY(
            solvers.solveCube({.state = Cubies::random(3, random).toState(3), .method = Method::Learned}));
    }

    void saysWhatANetworkCannotDo()
    {
        Random random(4);
        const CubeState state = Cubies::random(3, random).toState(3);
        using enum SolveFault::Kind;
        QCOMPARE(solveWithNetwork(untrained(2), {state}, 1).error().kind, NetworkOfOtherSize);
        QCOMPARE(solveWithNetwork(untrained(3), {state, PictureMask(54, true)}, 1).error().kind,
                 NetworkIgnoresCentres);
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(solveWithNetwork(untrained(3), {state}, 1, Progress(stop.get_token())).error().kind,
                 Stopped);
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
