#include "core/document/puzzle_file.h"
#include "core/puzzle/entry_rules.h"
#include "tests/core/puzzle/samples.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;

class Version2Test : public QObject {
    Q_OBJECT

private slots:
    void anyPuzzleOpensEqual_data() { test::addSampleRows(); }

    void anyPuzzleOpensEqual()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeNamed(name).value();
        Random random(7);
        Puzzle saved(solvedAfter(*shape, shape->randomTwists(random)));
        saved.append(Reset());
        for (const Twist twist : shape->randomTwists(random))
            saved.append(twist);
        const QTemporaryDir folder;
        QVERIFY(savePuzzle(saved, folder.filePath("puzzle")));
        const LoadedPuzzle opened = loadPuzzle(folder.filePath("puzzle")).value();
        QCOMPARE(opened.playhead, saved.playhead);
        QCOMPARE(opened.timeline.start(), saved.timeline.start());
        QCOMPARE(opened.state(), saved.state());
    }

    /// The files pin how each family numbers its pieces and their rotations.
    void anEnteredStateOpensAsItWasSaved_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("state");
        for (const QStringList& row : test::readTable(test::dataPath("version-2/states.tsv")))
            QTest::newRow(qPrintable(row[0])) << row[0] << row[1];
    }

    void anEnteredStateOpensAsItWasSaved()
    {
        QFETCH(QString, file);
        QFETCH(QString, state);
        const Result<LoadedPuzzle> puzzle = loadPuzzle(test::dataPath("version-2/" + file));
        QCOMPARE(puzzle ? QString() : puzzle.error(), QString());
        QCOMPARE(stateText(puzzle->state()), state);
    }
};

QTEST_GUILESS_MAIN(Version2Test)
#include "version_2_test.moc"
