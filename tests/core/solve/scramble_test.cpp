#include "core/solve/scramble.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;

class ScrambleTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_cache;
    Solvers m_solvers{{.cacheFolder = m_cache.path()}};

private slots:
    void aPocketScrambleHidesHowEasyItIs()
    {
        Random random(1);
        constexpr int count = 2000;
        double distances = 0;
        for (int round = 0; round < count; ++round) {
            const Moves moves = scramble(m_solvers, 2, random);
            QCOMPARE(simplified(2, moves).size(), 11U);
            QCOMPARE(moves.size(), 11U);
            CubeState state(2);
            state.apply(moves);
            distances += static_cast<double>(m_solvers.solveCube({.state = state})->moves.size());
        }
        // The mean over all states is 8.76, with a standard deviation of 0.88.
        QVERIFY(std::abs(distances / count - 8.76) < 0.08);
    }

    void aSeedGivesTheSameScramblesAndTheyMixEveryPiece()
    {
        const Solvers others({.cacheFolder = m_cache.path(), .threads = 1});
        Random random(2);
        Random again(2);
        constexpr int count = 12;
        int atHome = 0;
        for (int round = 0; round < count; ++round) {
            const Moves moves = scramble(m_solvers, 4, random);
            QCOMPARE(scramble(others, 4, again), moves);
            QVERIFY(moves.size() > 38 && moves.size() < 52);
            QVERIFY(std::ranges::all_of(moves, [](Move move) { return move.first == 1; }));
            CubeState state(4);
            state.apply(moves);
            for (int position = 0; position < stickerCount(4); ++position)
                atHome += state.colourAt(position) == faceOf(4, position) ? 1 : 0;
        }
        QVERIFY(atHome > 12 * count && atHome < 23 * count);
    }

    void itCanBeStopped()
    {
        const std::stop_source stop;
        stop.request_stop();
        Random random(3);
        QVERIFY(scramble(Solvers({.cacheFolder = QString()}), 4, random, Progress(stop.get_token())).empty());
    }
};

QTEST_GUILESS_MAIN(ScrambleTest)
#include "scramble_test.moc"
