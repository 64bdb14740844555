#include "tests/core/scan/staging/staged_photos.h"
#include "tests/support/command_line.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using test::runCli;

class EntryCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void checkNamesTheCauseTheStickersAndTheRepair()
    {
        QCOMPARE(runCli({"check", "wwww rrrr gggg yyyy oooo bbbb"}).output, "ok\n");
        const auto outcome = runCli({"check", "WYWWWWWWWRRRRRRRRRGGGGGGGGGYYYYYYYYYOOOOOOOOOBBBBBBBBB"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.output.startsWith("error: The colour counts are wrong"));
        QVERIFY(outcome.output.contains("U:1,2"));
        QVERIFY(outcome.output.endsWith("Change the sticker at top row 1, column 2 to white.\n"));
    }

    void checkAnswersLineForLine()
    {
        const auto outcome = runCli({"check"}, "UUUURRRRFFFFDDDDLLLLBBBB\r\n\nUUU\nUUUULLLLFFFFDDDDRRRRBBBB");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output,
                 "ok\n\nerror: The length is wrong: a 2×2×2 has 24 stickers, and this has 3.\nok\n");
    }

    void scanReadsSixFilesAndNamesABadOne()
    {
        const QTemporaryDir folder;
        const CubeState state = test::cubeAfter(4, "Rw U2 F' Lw D B2 Uw' R Fw");
        Random random(1);
        QStringList arguments{"scan"};
        for (const QImage& photo : test::stagedPhotos(Painting::of(state), test::Build::BlackBody, random)) {
            arguments << folder.filePath(QString("%1.jpg").arg(arguments.size()));
            QVERIFY(photo.save(arguments.back()));
        }
        QCOMPARE(runCli(arguments).output.trimmed().toStdString(), state.facelets());
        QCOMPARE(runCli(arguments + QStringList{"--size", "8"}).status, 2);

        QImage blank(64, 64, QImage::Format_RGB32);
        blank.fill(Qt::gray);
        QVERIFY(blank.save(arguments[3]));
        const auto outcome = runCli(arguments);
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.output.isEmpty() && outcome.errors.contains("3.jpg"));
    }

    void scanTakesCornerShotsAndSaysWhenTheyAreMirrored()
    {
        const QTemporaryDir folder;
        const CubeState state = test::cubeAfter(3, "R U2 F' L D B2 R' U F2 D' L2 B");
        Random random(2);
        for (int number = 0;
             const QImage& photo : test::stagedCorners(Painting::of(state), test::Build::BlackBody, random))
            QVERIFY(photo.mirrored(true, false).save(folder.filePath(QString("%1.jpg").arg(++number))));
        const auto outcome = runCli({"scan", folder.path()});
        QCOMPARE(outcome.output.trimmed().toStdString(), state.facelets());
        QVERIFY(outcome.errors.contains("mirror images"));
        QVERIFY(runCli({"scan", folder.path(), "--mirrored", "no"}).errors.isEmpty());
        QCOMPARE(runCli({"scan", folder.path(), "--mirrored", "maybe"}).status, 2);

        const auto half = runCli({"scan", folder.filePath("1.jpg")});
        QCOMPARE(half.status, 1);
        QVERIFY(half.output.isEmpty() && half.errors.contains("No photo shows the yellow"));
    }

    void scanReadsAVideoAndNamesABadOne()
    {
        SKIP_WITHOUT("ffmpeg");
        const QTemporaryDir folder;
        const CubeState state = test::cubeAfter(3, "R U2 F' L D B2 R' U F2 D' L2 B");
        Random random(3);
        const QString video = folder.filePath("turning #1.mp4");
        QVERIFY(test::writeFilm(video, Painting::of(state), random));
        const auto outcome = runCli({"scan", video});
        QVERIFY2(outcome.errors.count('\n') == outcome.errors.count("Still looking"),
                 qPrintable(outcome.errors));
        QCOMPARE(outcome.output.trimmed().toStdString(), state.facelets());
        QCOMPARE(runCli({"scan", video, video}).status, 2);

        QVERIFY(QFile::resize(video, 2000));
        const auto damaged = runCli({"scan", video});
        QCOMPARE(damaged.status, 1);
        QVERIFY(damaged.errors.contains("Cannot read the video"));
    }
};

QTEST_GUILESS_MAIN(EntryCommandsTest)
#include "entry_commands_test.moc"
