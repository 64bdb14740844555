#include "tests/support/command_line.h"
#include "tests/support/test_files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using test::runCli;

class ShareCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_gift = m_folder.filePath("gift.cubewright");

    static test::Outcome run(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static test::Outcome render(const QString& path, const QStringList& arguments)
    {
        return run(test::programPath("cubewright"), QStringList{"--render", path} + arguments);
    }

private slots:
    void initTestCase() { QCOMPARE(runCli({"new", m_gift, "--moves", "R U"}).status, 0); }

    void diagramWritesAndRefuses()
    {
        const QString png = m_folder.filePath("case.png");
        QCOMPARE(runCli({"diagram", "R U R'", png, "--view", "top", "--case", "--goal", "f2l"}).status, 0);
        QCOMPARE(QImage(png).size(), QSize(512, 512));
        QVERIFY(runCli({"diagram", "R", png}).errors.contains("--force"));
        QCOMPARE(runCli({"diagram", "", m_folder.filePath("a.svg"), "--puzzle", "megaminx"}).status, 0);
        QVERIFY(test::bytesOf(m_folder.filePath("a.svg")).contains("<path"));

        const QString bad = m_folder.filePath("bad.svg");
        QCOMPARE(runCli({"diagram", "R", bad, "--view", "side"}).status, 2);
        QCOMPARE(runCli({"diagram", "R", bad, "--goal", "pll?"}).status, 2);
        QCOMPARE(runCli({"diagram", "R Q", bad}).status, 1);
        QVERIFY(runCli({"diagram", "R", bad + ".jpg"}).errors.contains(".svg or .png"));
        QVERIFY(!QFile::exists(bad));
    }

    void exportWritesAPage()
    {
        const QString page = m_folder.filePath("gift.html");
        QCOMPARE(runCli({"export", m_gift, page, "--message", "Bravo"}).status, 0);
        QVERIFY(test::bytesOf(page).contains(">Bravo<") && !test::bytesOf(page).contains("\"solution\":[]"));
        QCOMPARE(runCli({"export", m_gift, page, "--start", "solved", "--force"}).status, 0);
        QVERIFY(test::bytesOf(page).contains("\"solution\":[]"));
        QCOMPARE(runCli({"export", m_gift, page, "--start", "later", "--force"}).status, 2);
        QCOMPARE(runCli({"export", m_gift, m_folder.filePath("a.pdf"), "--pages", "model,poster"}).status, 2);
    }

    void renderWritesEachFormatAndExits()
    {
        SKIP_WITHOUT("ffmpeg");
        for (const auto& [ending, expected] : {std::pair<QString, QString>("gif", "gif,96,64,25"),
                                               {"webm", "vp9,96,64,30"},
                                               {"png", "png,96,64,1"}}) {
            const QString path = m_folder.filePath("-a b." + ending);
            QCOMPARE(
                render(path, {m_gift, "--pixels", "96x64", "--film", "turntable", "--speed", "10"}).status,
                0);
            const test::Outcome probe =
                run("ffprobe", {"-count_frames", "-show_entries",
                                "stream=codec_name,width,height,nb_read_frames", "-of", "csv=p=0", path});
            QCOMPARE(probe.output.trimmed(), expected);
        }
    }

    void renderReplacesAnImageOnlyByForce()
    {
        const QString png = test::writeBytes(m_folder.filePath("old.png"), "old");
        QVERIFY(render(png, {}).errors.contains("--force"));
        QCOMPARE(render(png, {"--force", "--pixels", "64x64", "--background", "transparent"}).status, 0);
        QVERIFY(qAlpha(QImage(png).pixel(0, 0)) == 0 && qAlpha(QImage(png).pixel(32, 32)) == 255);
    }

    void renderExplainsBadInput()
    {
        const QString film = m_folder.filePath("bad.mp4");
        QCOMPARE(render(film + ".avi", {}).status, 2);
        for (const QString option :
             {"--pixels=99x64", "--speed=0", "--background=transparent", "--film=all", "--first=0"})
            QCOMPARE(render(film, {option}).status, 2);
        QVERIFY(render(film, {m_gift, "--last=9"}).errors.contains("the history has"));
        QCOMPARE(render(film, {m_gift + ".missing"}).status, 1);
        QVERIFY(!QFile::exists(film));
    }
};

QTEST_GUILESS_MAIN(ShareCommandsTest)
#include "share_commands_test.moc"
