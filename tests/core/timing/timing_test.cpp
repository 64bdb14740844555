#include "core/puzzle/catalogue.h"
#include "core/timing/attempt.h"
#include "core/timing/backups.h"
#include "core/timing/solve_log.h"
#include "core/timing/statistics.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using namespace std::chrono_literals;

namespace {

/// Whole seconds; 0 stands for an unfinished solve.
Solves solvesOf(std::initializer_list<int> seconds)
{
    Solves solves;
    for (const int each : seconds) {
        solves.push_back({{},
                          QDateTime::fromSecsSinceEpoch(std::ssize(solves) + 1, Qt::UTC),
                          each * 1s,
                          each == 0 ? Penalty::Unfinished : Penalty::None,
                          "R U",
                          "U' R'"});
    }
    return solves;
}

Milliseconds averageOf(const Solves& solves)
{
    std::vector<Milliseconds> results;
    std::ranges::transform(solves, std::back_inserter(results), &TimedSolve::result);
    return cubewright::averageOf(results);
}

QByteArray sample(const QString& name)
{
    return test::bytesOf(test::dataPath("backups/" + name + ".txt"));
}

QStringList summaryOf(const Solves& solves)
{
    QStringList lines;
    for (const TimedSolve& solve : solves)
        lines << QStringList{solve.session.puzzle, solve.session.name, resultText(solve), solve.note}.join(
            '|');
    return lines;
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const SolveLog m_log{m_folder.filePath("new/times.jsonl")};

private slots:
    void init() { QFile::remove(m_log.path()); }

    void averagesDropTheBestAndTheWorst()
    {
        QCOMPARE(averageOf(solvesOf({10, 1, 20, 99, 30})), 20s);
        QCOMPARE(averageOf(solvesOf({10, 1, 20, 0, 30})), 20s);
        QCOMPARE(averageOf(solvesOf({10, 0, 20, 0, 30})), unfinished);
        QCOMPARE(averageOf(solvesOf({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0})), 6500ms);
        QCOMPARE(averageOf(solvesOf({1, 2, 9})), 4s);
        QCOMPARE(averageOf(solvesOf({1, 2, 0})), unfinished);
        QCOMPARE(averageOf(std::array<Milliseconds, 5>{1s, 10'000ms, 10'010ms, 10'010ms, 99s}), 10'010ms);
        QCOMPARE(averageOf(std::array<Milliseconds, 5>{1s, 10'009ms, 10'009ms, 10'019ms, 99s}), 10'000ms);
        std::vector<Milliseconds> fifty(50, 10s);
        std::fill_n(fifty.begin(), 3, unfinished);
        QCOMPARE(averageOf(fifty), 10s);
        fifty[3] = unfinished;
        QCOMPARE(averageOf(fifty), unfinished);
    }

    void statisticsKeepUpWithEveryChange()
    {
        Random random(1);
        Solves solves;
        Statistics statistics;
        for (int step = 0; step < 400; ++step) {
            const std::size_t index = random() % 4 == 0 ? random() % (solves.size() + 1) : solves.size();
            if (index < solves.size() && random() % 2 == 0)
                solves.erase(solves.begin() + static_cast<int>(index));
            else
                solves.insert(solves.begin() + static_cast<int>(index),
                              {.time = 8s + random() % 90 * 77ms,
                               .penalty = static_cast<Penalty>(random() % 25 == 0 ? 2 : random() % 2)});
            statistics.update(solves, index);
        }
        for (std::size_t kind = 1; kind < Statistics::lengths.size(); ++kind) {
            const auto length = static_cast<int>(Statistics::lengths[kind]);
            QCOMPARE(statistics.runs(kind).size(), solves.size() + 1 - length);
            for (auto first = solves.begin(); const Milliseconds average : statistics.runs(kind)) {
                QCOMPARE(average, averageOf(Solves(first, first + length)));
                ++first;
            }
        }
    }

    void aSessionHasItsFigures()
    {
        Statistics statistics;
        QVERIFY(!statistics.mean() && !statistics.best(0) && statistics.histogram().counts.empty());
        statistics.update(solvesOf({12, 10, 0, 11, 30, 12}));
        QCOMPARE(statistics.mean(), 15s);
        QCOMPARE(statistics.best(0), 10s);
        QCOMPARE(statistics.endOfBest(0), 1U);
        QCOMPARE(statistics.latest(2), 17'670ms);
        QVERIFY(!statistics.latest(3));
        const auto [first, step, counts] = statistics.histogram();
        QVERIFY(first == 10s && step == 2s);
        QCOMPARE(counts, (std::vector{2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1}));
    }

    void timesAreWrittenAndTyped()
    {
        QCOMPARE(timeText(8'259ms), "8.25");
        QCOMPARE(timeText(62'050ms), "1:02.05");
        QCOMPARE(timeText(1h + 2'050ms), "1:00:02.05");
        for (const auto& [typed, shown] : {std::pair("12.34", "12.34"),
                                           {" 12,3", "12.30"},
                                           {"45", "45.00"},
                                           {"1234", "12.34"},
                                           {"10250", "1:02.50"},
                                           {"1:02.5", "1:02.50"},
                                           {"1:00:02", "1:00:02.00"},
                                           {"12.34+2", "14.34+"},
                                           {"14.34+", "14.34+"},
                                           {"dnf", "DNF"},
                                           {"DNF(9.1)", "DNF"},
                                           {"１２．５", "12.50"}})
            QCOMPARE(solveTyped(typed).transform(resultText), QString(shown));
        QCOMPARE(solveTyped("DNF(9.1)")->time, 9100ms);
        for (const char* typed : {"", "0", "fast", "-3", "1:75", "1.2.3", "1.5+", "99999999999"})
            QVERIFY2(!solveTyped(typed), typed);
    }

    void aVirtualSolveKeepsWhenEachTurnWasMade()
    {
        const auto solveAfter = [](Milliseconds inspection, bool isLimited = true) {
            VirtualAttempt attempt(*cubeShape(3), test::twistsOf(3, "F"), isLimited);
            const Twists turns = test::twistsOf(3, "y L2 L");
            attempt.turn(turns[0], 1s);
            attempt.turn(turns[1], inspection);
            attempt.turn(turns[2], inspection + 30s);
            return attempt.finish(true, inspection + 30s);
        };
        QCOMPARE(solveAfter(14'999ms).result(), 30s);
        QCOMPARE(solveAfter(15'000ms).result(), 32s);
        QCOMPARE(solveAfter(16'999ms).result(), 32s);
        QCOMPARE(solveAfter(17'000ms).result(), unfinished);
        QCOMPARE(solveAfter(60s, false).result(), 30s);
        QVERIFY(m_log.add(solveAfter(5s)));
        const Recording recording = recordingOf(m_log.read().value().at(0)).value();
        QCOMPARE(recording.turns, test::twistsOf(3, "y L2 L"));
        QCOMPARE(recording.times, (std::vector<Milliseconds>{-4s, 0s, 30s}));
    }

    void theStopwatchWantsItsKeyHeld()
    {
        Stopwatch watch;
        watch.press(1s);
        watch.release(1200ms);
        QCOMPARE(watch.phase(), Stopwatch::Phase::Idle);
        watch.press(2s);
        watch.release(3s);
        QCOMPARE(watch.stop(12'345ms).result(), 9345ms);

        watch.setInspects(true);
        watch.press(20s);
        watch.release(20s);
        QCOMPARE(watch.phase(), Stopwatch::Phase::Inspecting);
        watch.press(34s);
        watch.release(35s);
        QCOMPARE(resultText(watch.stop(45s)), "12.00+");
    }

    void theLogOutlivesATornLineAndKeepsWhatItDoesNotKnow()
    {
        Solves solves = solvesOf({11, 12, 0, 14});
        QVERIFY(m_log.add(solves[0]) && m_log.add(solves[1]));
        test::writeBytes(m_log.path(), test::bytesOf(m_log.path()).chopped(9).replace("{", R"({"later":1,)"));
        QVERIFY(m_log.add(solves[2]) && m_log.add(solves[3]) && m_log.remove(solves[3]));
        solves[0].penalty = Penalty::PlusTwo;
        solves[0].note = "pop\n\"again\"";
        QVERIFY(m_log.amend(solves[0]));
        QCOMPARE(m_log.read().value(), (Solves{solves[0], solves[2]}));
        QVERIFY(m_log.rename({}, "Old"));
        QCOMPARE(m_log.read().value()[1].session.name, "Old");
        QCOMPARE(test::bytesOf(m_log.path()).count("later"), 2);
        QVERIFY(m_log.remove(Session{"3x3x3", "Old"}));
        QVERIFY(m_log.read().value().empty());
    }

    void anyTextOutlivesTheLog()
    {
        const QString signs = "\"\\{}[],: \n\t四é";
        Random random(1);
        const auto text = [&] {
            QString drawn;
            for (auto length = random() % 6; length > 0; --length)
                drawn += signs[static_cast<int>(random() % signs.size())];
            return drawn;
        };
        Solves solves(300);
        for (int number = 1; TimedSolve& solve : solves)
            solve = {.session = {"clock" + text(), text()},
                     .time = number++ * 1ms,
                     .scramble = text(),
                     .note = text()};
        QVERIFY(m_log.merge(solves));
        // As another program might write it.
        QVERIFY(appendLine(m_log.path(),
                           " { \"size\" : 9, \"more\": {\"size\": [2]}, \"milliseconds\": 7 ,"
                           "\"date\": \"2024-02-03T04:05:06+01:00\", \"splits\": [ 1, 2 ] }\r"));
        solves.push_back({.session = {"9x9x9"},
                          .date = {{2024, 2, 3}, {3, 5, 6}, Qt::UTC},
                          .time = 7ms,
                          .splits = {1ms, 2ms}});
        QCOMPARE(m_log.read().value(), solves);
    }

    void csTimersBackupIsReadAndWritten()
    {
        const Solves solves = solvesInBackup(sample("cstimer")).value();
        QCOMPARE(summaryOf(solves),
                 (QStringList{"3x3x3|=main|12.34|", "3x3x3|=main|11.87+|lucky, \"skip\"", "3x3x3|=main|DNF|",
                              "3x3x3|=main|11.20|", "4x4x4|四阶|48.21|", "clock|3|8.12|"}));
        QCOMPARE(solves[0].date.toSecsSinceEpoch(), 1'700'000'000);
        QCOMPARE(solves[3].splits, (std::vector{2100ms, 7400ms}));
        QCOMPARE(solvesInBackup(csTimerBackupOf(solves)), solves);
        QCOMPARE(solvesInBackup("\xef\xbb\xbf" + sample("cstimer")), solves);

        // An older one, with text for arrays, no dates, and two sessions of one name.
        const Solves old = solvesInBackup(sample("cstimer-old")).value();
        QCOMPARE(summaryOf(old), (QStringList{"3x3x3|a & <b>|9.00+|", "3x3x3|a & <b> (2)|0.90|"}));
        QCOMPARE(recordingOf(old[1]).value().times, (std::vector{0ms, 900ms}));
        QVERIFY(!csTimerBackupOf(old).contains("<b>"));
        QCOMPARE(solvesInBackup(csTimerBackupOf(old)), old);
    }

    void everyPuzzleKeepsItsNameThroughCsTimer()
    {
        for (const QString& name : namedPuzzles() << "2x2x2" << "7x7x7" << "3x3x2") {
            QCOMPARE(shapeNamed(name).value()->name, name);
            QCOMPARE(solvesInBackup(csTimerBackupOf({{{.session = {name}}}})).value().at(0).session,
                     Session{name});
        }
    }

    void twistyTimersBackupIsRead()
    {
        const QByteArray more =
            "\"mega\";\"Normal\";\"90000\";\"1700000180000\";\"R++ U\nR-- U'\";\"0\";\"a \"b\";\nc\"\n"
            "\"222\";\"New\";\"0\";\"0\";\"\";\"10\";\"\"\n";
        for (const char* lineEnd : {"\n", "\r\n"}) {
            const Solves solves =
                solvesInBackup(sample("twisty-timer").append(more).replace("\n", lineEnd)).value();
            QCOMPARE(summaryOf(solves),
                     (QStringList{"3x3x3|3x3x3 Normal|21.34|", "3x3x3|3x3x3 One hand|33.87+|slipped",
                                  "pyraminx|pyraminx Normal|DNF|",
                                  "megaminx|megaminx Normal|1:30.00|a \"b\";\nc"}));
            QCOMPARE(solves[1].time, 31'870ms);
            QCOMPARE(solves[3].scramble, "R++ U\nR-- U'");
        }
    }

    void aBadBackupSaysWhy()
    {
        for (const auto& [bytes, cause] :
             {std::pair(sample("cstimer").chopped(40), "cut off"),
              {sample("cstimer").replace("48210", "\"x\""), "solve 1 of session 2"},
              {sample("twisty-timer").chopped(12), "line 4"},
              {sample("twisty-timer").replace("33870", "fast"), "line 3"},
              {"{\"a\":1}", "not a backup"},
              {"\x89PNG", "not a backup"},
              {"No.;Time;Comment", "Export to file"},
              {" \n", "empty"}})
            QVERIFY2(solvesInBackup(bytes).error_or("").contains(cause), cause);
    }

    void importingTwiceAddsNothing()
    {
        Solves solves = solvesInBackup(sample("cstimer")).value();
        solves.insert(solves.end(), 2, {.time = 5s});
        QCOMPARE(m_log.merge(std::span(solves).first(3)).value().size(), 3U);
        QVERIFY(m_log.rename(solves[0].session, "Mine"));
        QCOMPARE(m_log.merge(solves).value().size(), 5U);
        QVERIFY(m_log.add({.date = QDateTime::currentDateTimeUtc(), .time = 7s}));
        const QByteArray before = test::bytesOf(m_log.path());
        QVERIFY(m_log.merge(solves).value().empty());
        QVERIFY(m_log.merge(solvesInBackup(csTimerBackupOf(m_log.read().value())).value()).value().empty());
        SKIP_WITHOUT_FULL_DISK();
        const bool isMerged = [&] {
            const test::FullDisk disk(before.size() + 50);
            return m_log.merge(solvesInBackup(sample("twisty-timer")).value()).has_value();
        }();
        QVERIFY(!isMerged);
        QCOMPARE(test::bytesOf(m_log.path()), before);
    }

    void aSpreadsheetGetsTextAndDates()
    {
        Solves solves = solvesOf({11, 0});
        solves[0].date = solves[1].date = QDateTime({2024, 2, 3}, {4, 5, 6});
        solves[0].session.name = "=main";
        solves[0].note = "+1, \"nice\"";
        solves[1].session = {"clock", "1/2"};
        solves[1].note = "@home";
        QCOMPARE(csvOf(solves),
                 "\xef\xbb\xbf"
                 "date,size,result,seconds,moves,scramble,turns,session,note\r\n"
                 "2024-02-03 04:05:06,3,11.000,11.000,2,R U,U' R','=main,\"'+1, \"\"nice\"\"\"\r\n"
                 "2024-02-03 04:05:06,clock,DNF,0.000,,R U,U' R','1/2,'@home\r\n");
    }
};

QTEST_GUILESS_MAIN(TimingTest)
#include "timing_test.moc"
