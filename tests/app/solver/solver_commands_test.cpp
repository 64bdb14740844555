#include "core/files/files.h"
#include "tests/support/command_line.h"
#include "tests/support/test_data.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using test::runCli;

class SolverCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray stateAfter(int size, const QString& moves)
    {
        return QByteArray::fromStdString(test::cubeAfter(size, moves).facelets());
    }

private slots:
    void solvesAnArgument()
    {
        QCOMPARE(runCli({"solve", stateAfter(3, "R U2")}).output, "U2 R'\n");
        QCOMPARE(runCli({"solve", "--scrambles", "--size", "2", "--method", "optimal", "R U2"}).output,
                 "U2 R'\n");
        QCOMPARE(runCli({"solve", stateAfter(3, "x")}).output, "\n");
    }

    void takesAnyLineEnd()
    {
        for (const char* input : {"R\nU\n", "R\r\nU\r\n", "R\rU\r", "R\nU", "\xef\xbb\xbfR\nU\n"})
            QCOMPARE(runCli({"solve", "--scrambles"}, input).output, "R'\nU'\n");
    }

    void answersLineForLine()
    {
        const auto outcome = runCli({"solve", "--threads", "3"}, stateAfter(3, "F") + "\r\n\nnonsense\n" +
                                                                     stateAfter(2, "U").toLower() + '\n');
        const QStringList lines = outcome.output.split('\n');
        QCOMPARE(outcome.status, 1);
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[0], "F'");
        QCOMPARE(lines[1], "");
        QVERIFY(lines[2].startsWith("error: "));
        QCOMPARE(lines[3], "U'");
    }

    void answersBeforeTheInputEnds()
    {
        QProcess process;
        process.start(test::programPath("cubewright-cli"), {"solve", "--scrambles"});
        process.write("R\n");
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(process.readAll().replace("\r", ""), "R'\n");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void solvesItsOwnScramblesInOrder()
    {
        const QStringList arguments{"scramble", "--count", "30", "--seed", "7"};
        const QString text = runCli(arguments).output;
        QCOMPARE(runCli(arguments).output, text);
        QVERIFY(!text.contains("2'"));
        const QStringList scrambles = text.split('\n', Qt::SkipEmptyParts);
        const QStringList solutions =
            runCli({"solve", "--scrambles", "--pictures", "--max-length", "26"}, text.toUtf8())
                .output.split('\n');
        QCOMPARE(scrambles.size(), 30);
        QCOMPARE(solutions.size(), 31);
        for (int index = 0; index < scrambles.size(); ++index)
            QVERIFY(test::cubeAfter(3, scrambles[index] + ' ' + solutions[index]) == CubeState(3));
    }

    void aBudgetOfNodesGivesOneAnswer()
    {
        const QString scramble = runCli({"scramble", "--seed", "5"}).output.trimmed();
        const auto solve = [&](const char* nodes, const char* threads) {
            return runCli({"solve", "--scrambles", scramble, "--nodes", nodes, "--threads", threads}).output;
        };
        const QString thorough = solve("2000000", "1");
        QCOMPARE(solve("2000000", "2"), thorough);
        QVERIFY(thorough.count(' ') < solve("0", "1").count(' '));
        QVERIFY(isSolved(test::cubeAfter(3, scramble + ' ' + thorough)));
    }

    void findsShortestWays()
    {
        QCOMPARE(runCli({"find", "--goal", "CROSS"}, "R F U\r\n\nU\nR Q\n").output.section('\n', 0, 2),
                 "F' R'\n\n");
        for (const char* moves : {"R U F", "RUF", "<R, U, F>"}) {
            const test::Outcome found =
                runCli({"find", "--moves", moves, "--all", "R U R' U' R' F R2 U' R' U' R U R' F'"});
            QCOMPARE(found.output.split(" | ").size(), 2);
        }
        QCOMPARE(runCli({"find", "--puzzle", "square1", "--moves", "U D /", "(3,0) /"}).output, "/ (-3,0)\n");
        const test::Outcome stuck = runCli({"find", "--moves", "R U", "F"});
        QVERIFY(stuck.status == 1 && stuck.errors.contains("never reach"));
        QVERIFY(runCli({"find", "--max-length", "2", "R U F"}).errors.contains("at most 2"));
        QVERIFY(runCli({"find", "--goal", "roof", "R"}).errors.contains("eoline"));
        QCOMPARE(runCli({"find", "--moves", "R y", "R"}).status, 2);
    }

    void solvesOtherPuzzles()
    {
        const QString scramble = runCli({"scramble", "--puzzle", "skewb"}).output.trimmed();
        const QString state = runCli({"apply", "--puzzle", "skewb", scramble}).output.trimmed();
        const QString solution = runCli({"solve", "--puzzle", "skewb", state}).output.trimmed();
        QVERIFY(solution.count(' ') >= 6);
        QCOMPARE(runCli({"apply", "--puzzle", "skewb", "--from", state, solution}).output,
                 runCli({"apply", "--puzzle", "skewb", ""}).output);
    }

    void scramblesLargeCubes()
    {
        QCOMPARE(test::movesOf(7, runCli({"scramble", "--size", "7"}).output).size(), 100);
    }

    void aFilesPicturesCount()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cube.cubewright");
        const QString image = folder.filePath("picture.pbm");
        QVERIFY(writeFile(image, {"P1 2 2 1 0 0 0\n"}));
        const QString twist = "(U R L U2 R' L')2";
        QCOMPARE(runCli({"new", path, "--moves", twist, "--picture", "U=" + image}).status, 0);
        const CubeState end = test::cubeAfter(3, twist + ' ' + runCli({"solve", path}).output);
        QCOMPARE(end.facelets(), CubeState(3).facelets());
        QCOMPARE(end.at(4).rotation, 0);
        QVERIFY(runCli({"solve", folder.filePath("missing")}).errors.contains("missing"));
    }

    void trainsANetworkThatSolves()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pocket.network");
        QCOMPARE(runCli({"train", "--size", "2", "--minutes", "0.005", path}).status, 0);
        const QStringList solve{"solve", "--scrambles", "--method", "learned", "--model", path, "R U"};
        QCOMPARE(runCli(solve + QStringList{"--size", "2"}).output, "U' R'\n");
        QVERIFY(runCli(solve).errors.contains("2×2×2"));

        const Result<QByteArray> trained = readFile(path, 1 << 24);
        const QStringList again{"train", "--size", "2", "--steps", "1", path};
        const test::Outcome refused = runCli(again);
        QVERIFY(refused.status == 1 && refused.errors.contains("--force"));
        const QString copy = folder.filePath("copy.network");
        QVERIFY(QFile::copy(path, copy));
        QCOMPARE(runCli(again + QStringList{"--from", copy}).status, 1);
        QVERIFY(readFile(path, 1 << 24) == trained);
        QCOMPARE(runCli(again + QStringList{"--force"}).status, 0);
        QVERIFY(readFile(path, 1 << 24) != trained);
    }

    void interruptedTrainingKeepsItsWork()
    {
#ifdef Q_OS_WIN
        QSKIP("QProcess cannot send Ctrl+C.");
#endif
        const QTemporaryDir folder;
        const QString path = folder.filePath("pocket.network");
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        process.start(test::programPath("cubewright-cli"), {"train", "--size", "2", "--minutes", "9", path});
        QVERIFY(process.waitForReadyRead());
        process.terminate();
        QVERIFY(process.waitForFinished() && process.exitStatus() == QProcess::NormalExit);
        QCOMPARE(runCli({"train", "--from", path, "--steps", "1", path}).status, 0);
    }

    void tellsBadUsageFromFailedWork()
    {
        QCOMPARE(runCli({"solve", "--method", "magic"}).status, 2);
        QCOMPARE(runCli({"solve", "--pictures"}).status, 2);
        QCOMPARE(runCli({"solve", "--threads", "0"}).status, 2);
        QCOMPARE(runCli({"scramble", "--size", "1"}).status, 2);
        const auto outcome = runCli({"solve", "--scrambles", "--max-length", "2", "R U F"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.output.isEmpty() && outcome.errors.startsWith("error: "));
    }
};

QTEST_GUILESS_MAIN(SolverCommandsTest)
#include "solver_commands_test.moc"
