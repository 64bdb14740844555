#include "core/miner/levels.h"

#include <QTest>

using namespace cubewright::miner;

namespace {

/// Steps until the claw does something else, and returns the seconds that took.
double secondsWhile(Game& game, Game::Claw claw)
{
    const int start = game.steps();
    while (game.claw() == claw)
        game.step();
    return static_cast<double>(game.steps() - start) / stepsPerSecond;
}

} // namespace

class MinerTest : public QObject {
    Q_OBJECT

private slots:
    void swingsEvenlyFromSideToSide()
    {
        Game game(levelNumbered(1));
        for (const double angle : {72.0, 0.0, -72.0, 0.0}) {
            for (int step = 0; step < 2.45 / 2 * stepsPerSecond - 0.5; ++step) {
                const double before = game.angle();
                game.step();
                QCOMPARE(std::abs(game.angle() - before), 144 / 2.45 / stepsPerSecond);
            }
            QCOMPARE(game.angle(), angle);
        }
    }

    void comesBackEmptyAtTheSameSpeed()
    {
        Game game({{{Kind::Diamond, {50, 300}}}});
        const double start = game.clawPosition().y;
        game.fire();
        const double out = secondsWhile(game, Game::Claw::Out);
        QVERIFY(std::abs(out - (480 - start) / 80) < 0.01);
        game.fire();
        QVERIFY(std::abs(secondsWhile(game, Game::Claw::Back) - out) < 0.01);
        QCOMPARE(game.money(), 0);
    }

    void grabsTheFirstThingAndPaysAtHome()
    {
        Game game({{{Kind::Diamond, {380, 400}}, {Kind::LargeGold, {380, 300}}}});
        game.fire();
        const double out = secondsWhile(game, Game::Claw::Out);
        QVERIFY(std::abs(game.clawPosition().y - 245) < 1);
        QCOMPARE(game.held()->kind, Kind::LargeGold);
        QCOMPARE(game.money(), 0);
        QVERIFY(std::abs(secondsWhile(game, Game::Claw::Back) - 2 * out) < 0.02);
        QCOMPARE(game.money(), 800);
        QCOMPARE(game.things().size(), 1U);
    }

    void theFirstLevelPaysInFull()
    {
        const Level level = levelNumbered(1);
        const Game game = played(level, steadyShots(level));
        QCOMPARE(game.money(), 3900);
        QVERIFY(game.isWon());
    }

    void laterGoalsCanBeMetButNotByWaiting()
    {
        for (int number = 2; number <= 12; ++number) {
            const Level level = levelNumbered(number);
            QVERIFY(level.goal >= 1000);
            QVERIFY(played(level, steadyShots(level)).money() >= level.goal);
            const Game idle = played(level, {61 * stepsPerSecond});
            QVERIFY(idle.isOver() && !idle.isWon());
        }
    }
};

QTEST_GUILESS_MAIN(MinerTest)
#include "miner_test.moc"
