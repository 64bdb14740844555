#include "core/patterns/effect.h"
#include "core/patterns/library.h"
#include "core/timing/solve_log.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using namespace std::chrono_literals;

class PlayRulesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Whole seconds; 0 stands for an unfinished solve.
    static std::vector<TimedSolve> solvesOf(std::initializer_list<int> seconds)
    {
        std::vector<TimedSolve> solves;
        for (const int each : seconds) {
            solves.push_back({cubeShape(3), QDateTime::fromSecsSinceEpoch(std::ssize(solves), Qt::UTC),
                              each * 1s, each == 0 ? Penalty::Unfinished : Penalty::None,
                              test::twistsOf(3, "R U"), test::twistsOf(3, "U' R'")});
        }
        return solves;
    }

private slots:
    void averagesDropTheBestAndTheWorst()
    {
        QCOMPARE(averageOf(solvesOf({10, 1, 20, 99, 30})), 20s);
        QCOMPARE(averageOf(solvesOf({10, 1, 20, 0, 30})), 20s);
        QCOMPARE(averageOf(solvesOf({10, 0, 20, 0, 30})), unfinished);
        QCOMPARE(averageOf(solvesOf({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0})), 6500ms);
        QCOMPARE(runningAverages(solvesOf({1, 2, 3, 4, 5, 6}), 5), (std::vector<Milliseconds>{3s, 4s}));
        const auto averageWith = [](Milliseconds first, Milliseconds second, Milliseconds third) {
            return averageOf(std::array<TimedSolve, 5>{
                {{.time = 1s}, {.time = first}, {.time = second}, {.time = third}, {.time = 99s}}});
        };
        QCOMPARE(averageWith(10'000ms, 10'010ms, 10'010ms), 10'010ms);
        QCOMPARE(averageWith(10'009ms, 10'009ms, 10'019ms), 10'000ms);
        QCOMPARE(timeText(8'259ms), "8.25");
        QCOMPARE(timeText(62'050ms), "1:02.05");
    }

    void longInspectionIsPenalised()
    {
        const auto resultAfter = [](Milliseconds inspection) {
            Attempt attempt(*cubeShape(3), {});
            attempt.turn(twistOf(Move::rotation(3, Face::U, 1)), 1s);
            attempt.turn(twistOf(Move::outer(Face::R, 1)), inspection);
            return attempt.finish(true, inspection + 30s).result();
        };
        QCOMPARE(resultAfter(14'999ms), 30s);
        QCOMPARE(resultAfter(15'000ms), 32s);
        QCOMPARE(resultAfter(16'999ms), 32s);
        QCOMPARE(resultAfter(17'000ms), unfinished);
    }

    void theLogOutlivesATornLine()
    {
        const QString path = m_folder.filePath("new/times.jsonl");
        const std::vector<TimedSolve> solves = solvesOf({11, 12, 0, 14});
        QVERIFY(SolveLog(path).add(solves[0]) && SolveLog(path).add(solves[1]));
        test::writeBytes(path, test::bytesOf(path).chopped(9));
        QVERIFY(SolveLog(path).add(solves[2]) && SolveLog(path).add(solves[3]) &&
                SolveLog(path).remove(solves[3]));
        QVERIFY(SolveLog(path).solves(*cubeShape(2)).empty());
        QCOMPARE(csvOf(SolveLog(path).solves(*cubeShape(3))),
                 "date,size,result,seconds,moves,scramble,turns\r\n"
                 "1970-01-01T00:00:00Z,3,11.000,11.000,2,R U,U' R'\r\n"
                 "1970-01-01T00:00:02Z,3,DNF,0.000,2,R U,U' R'\r\n");
    }

    void effectsAreTheKnownOnes()
    {
        const auto effect = [](int size, const char* moves) {
            return effectOf(*cubeShape(size), test::twistsOf(size, moves));
        };
        QCOMPARE(effect(3, "").repeats, 1);
        QCOMPARE(effect(3, "R U R' U'").repeats, 6);
        QCOMPARE(effect(3, "R U R' U'").pieceCount, 7);
        QCOMPARE(effect(3, "R U").repeats, 105);
        QCOMPARE(effect(3, "R U").repeatsWithPictures, 420);
        QCOMPARE(effect(3, "R U2 D' B D'").repeats, 1260);
        QCOMPARE(effect(4, "R").pieceCount, 16);
        QCOMPARE(effect(3, "M").pieceCount, 8);
        QCOMPARE(effect(3, "x y").pieceCount, 0);
        QCOMPARE(effect(3, "y R U").repeatsWithPictures, 420);
        for (const auto& [size, moves] : {std::pair(3, "x R' U R' D2 R U' R' D2 R2"),
                                          {3, "l' U R' D2 R U' R' D2 R2"},
                                          {4, "y [R U R', D] z"}}) {
            QCOMPARE(effect(size, moves).pieceCount, 3);
            QCOMPARE(effect(size, moves).repeats, 3);
        }
    }

    void theLibraryHoldsDistinctPatterns()
    {
        QSet<QString> states;
        QSet<int> sizes;
        const QList<Pattern> patterns = PatternLibrary(m_folder.filePath("none")).patterns();
        for (const Pattern& pattern : patterns) {
            const CubeState state = test::cubeAfter(*pattern.shape->cubeSize(), pattern.moves);
            QVERIFY2(!isSolved(state), qPrintable(pattern.name));
            states << QString::fromStdString(state.facelets());
            sizes << *pattern.shape->cubeSize();
            const Effect effect =
                effectOf(*pattern.shape, test::twistsOf(*pattern.shape->cubeSize(), pattern.moves));
            if (pattern.name == "Superflip")
                QVERIFY(effect.pieceCount == 12 && effect.repeats == 2);
        }
        QVERIFY(patterns.size() >= 25 && states.size() == patterns.size());
        QCOMPARE(sizes, (QSet{2, 3, 4, 5, 6, 7}));
    }
};

QTEST_GUILESS_MAIN(PlayRulesTest)
#include "play_rules_test.moc"
