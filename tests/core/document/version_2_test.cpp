// The files pin how each family numbers its pieces and their rotations, which entered states are stored by.

#include "core/document/puzzle_file.h"
#include "core/puzzle/entry_rules.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;

class Version2Test : public QObject {
    Q_OBJECT

private slots:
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
