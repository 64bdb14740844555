#include "tests/support/command_line.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using test::runCli;

class PuzzleCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_afterR = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

private slots:
    void applyTakesMovesAsPeopleSaveThem()
    {
        QCOMPARE(runCli({"apply", "R"}).output, m_afterR + '\n');
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(u"R U\r\nU’");
        for (const QByteArray& input :
             {QByteArray("R"), QByteArray("\xef\xbb\xbfR U\r\n\r\n U' // back\r\n"), utf16})
            QCOMPARE(runCli({"apply"}, input).output, m_afterR + '\n');
        QCOMPARE(runCli({"apply", "--from", m_afterR.toLower(), "R'"}).output, runCli({"apply"}).output);
    }

    void applyReadsNotesLinksAndLayouts()
    {
        const QString parity = "r2 U2 Uw2";
        QCOMPARE(runCli({"apply", "--size", "4", parity}).status, 1);
        QCOMPARE(runCli({"apply", "--size", "4", "--lower-case", "slice", parity}).output,
                 runCli({"apply", "--size", "4", "2R2 U2 Uw2"}).output);
        QCOMPARE(runCli({"apply", "--size", "4", "--lower-case", "wide", parity}).output,
                 runCli({"apply", "--size", "4", "Rw2 U2 Uw2"}).output);
        QCOMPARE(runCli({"apply", "--lower-case", "both", "R"}).status, 2);

        const QString link = "https://alg.cubing.net/?puzzle=2x2x2&setup=R&alg=U_F&type=alg";
        QCOMPARE(runCli({"apply", "--from", m_afterR, link}).output, "UFUFRRRRFDFDDBDBLLLLUBUB\n");
        QCOMPARE(runCli({"solve", "--scrambles", link}).output, "R'\n");

        const QStringList layout = test::readTable(test::dataPath("layouts.tsv")).first();
        const test::Outcome outcome = runCli({"apply", "--from", layout[0], ""});
        QCOMPARE(outcome.output, layout[1] + '\n');
        QVERIFY(outcome.errors.contains("U L F R B D"));
        QCOMPARE(runCli({"check", layout[0]}).output, "ok\n");
    }

    void mistakesSetTheStatus()
    {
        const test::Outcome wrong = runCli({"apply", "R Q"});
        QVERIFY(wrong.status == 1 && wrong.output.isEmpty() && wrong.errors.contains('Q'));
        QVERIFY(runCli({"apply", "((R U)9999)9999"}).errors.contains("000"));
        QCOMPARE(runCli({"apply"}, QByteArray(5000, '(')).status, 1);
        QCOMPARE(runCli({"apply", "--size", "129"}).status, 2);
        QCOMPARE(runCli({"polish"}).status, 2);
        for (const QString command :
             {"apply", "check", "scramble", "solve", "new", "info", "export", "scan", "train"})
            QVERIFY(runCli({command, "--help"}).output.contains("Example:\n  cubewright-cli " + command));
    }

    void newInfoAndExportWorkTogether()
    {
        const QString path = m_folder.filePath("선물 礼物.cubewright");
        const QString image = test::dataPath("images/quadrants.heic");
        const QStringList create{"new", path,        "--size",     "2",         "--moves",
                                 "R U", "--picture", "F=" + image, "--picture", "u:1,2=" + image};
        QCOMPARE(runCli(create).errors, "");
        const QJsonDocument info = QJsonDocument::fromJson(runCli({"info", path}).output.toUtf8());
        QCOMPARE(info["state"].toString() + '\n', runCli({"apply", "--size", "2", "R U"}).output);
        QVERIFY(info["size"] == 2 && info["solved"] == false && info["history"] == 2 && info["cursor"] == 2 &&
                info["pictures"] == 5);

        const QByteArray before = test::bytesOf(path);
        QVERIFY(runCli({"new", path}).errors.contains("--force"));
        QVERIFY(
            runCli({"new", path, "--force", "--picture", "F:4,1=" + image}).errors.contains("off the face"));
        QCOMPARE(test::bytesOf(path), before);

        for (const QString ending : {".png", ".svg", ".pdf", ".glb", ".obj", ".stl"}) {
            const test::Outcome outcome = runCli({"export", path, path + ending});
            QVERIFY(outcome.status == 0 && test::bytesOf(path + ending).size() > 1000);
            QCOMPARE(outcome.errors.contains("150 dpi"), ending == ".pdf");
        }
        QCOMPARE(runCli({"export", path, m_folder.filePath("absent/net.png")}).status, 1);
        QCOMPARE(runCli({"export", path, path + ".pdf", "--cube", "wide"}).status, 2);
    }

    void exportReplacesFilesOnlyByForce()
    {
        const QString path = m_folder.filePath("plain.cubewright");
        QCOMPARE(runCli({"new", path, "--picture", "F=" + test::dataPath("images/quadrants.gif")}).status, 0);
        for (const auto& [target, existing] : {std::pair("a.png", "a.png"),
                                               {"b.obj", "b.obj"},
                                               {"c.obj", "c.mtl"},
                                               {"d.obj", "d-texture-F.jpg"}}) {
            const QString precious = test::writeBytes(m_folder.filePath(existing), "mine");
            const QStringList before = QDir(m_folder.path()).entryList();
            const test::Outcome refused = runCli({"export", path, m_folder.filePath(target)});
            QVERIFY(refused.status == 1 && refused.errors.contains(existing) &&
                    refused.errors.contains("--force"));
            QCOMPARE(test::bytesOf(precious), "mine");
            QCOMPARE(QDir(m_folder.path()).entryList(), before);
            QCOMPARE(runCli({"export", path, m_folder.filePath(target), "--force"}).status, 0);
            QVERIFY(test::bytesOf(precious).size() > 100);
        }
    }

    void withoutOpenGLTheWindowSaysSo()
    {
        QProcess window;
        window.start(test::programPath("cubewright"), {"-platform", "offscreen"});
        QVERIFY(window.waitForFinished() && window.exitStatus() == QProcess::NormalExit);
        QCOMPARE(window.exitCode(), 1);
        QVERIFY(window.readAllStandardError().contains("OpenGL 3.3"));
    }
};

QTEST_GUILESS_MAIN(PuzzleCommandsTest)
#include "puzzle_commands_test.moc"
