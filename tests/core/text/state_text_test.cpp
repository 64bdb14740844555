#include "core/text/state_text.h"

#include "core/cube/random_moves.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;

class StateTextTest : public QObject {
    Q_OBJECT

    static QString lettersOf(const QString& text)
    {
        const auto state = readState(text);
        return state ? QString::fromStdString(state->painting.text()) : QString();
    }

    static QString inOrder(const QString& state, const QString& order, const QString& form = "%2")
    {
        const qsizetype area = state.size() / 6;
        QString text;
        for (const QChar face : order)
            text += QString(form)
                        .replace("%1", face)
                        .replace("%2", state.mid(QString("URFDLB").indexOf(face) * area, area));
        return text;
    }

private slots:
    void readsOtherProgramsLayouts()
    {
        const auto rows = test::readTable(test::dataPath("layouts.tsv"));
        QCOMPARE(rows.size(), 9);
        for (const QStringList& row : rows) {
            QCOMPARE(lettersOf(row[0]), row[1]);
            QCOMPARE(readState(row[0])->note.isEmpty(), !row[2].startsWith("faces"));
            QVERIFY(looksLikeState(row[0]));
        }
    }

    void findsTheOrderAndNamesIt()
    {
        Random random(1);
        for (const int size : {2, 3, 4, 5, 20}) {
            CubeState cube(size);
            cube.apply(randomMoves(size, random));
            const QString state = QString::fromStdString(cube.facelets());
            for (const QString order : {"ULFRBD", "FRBLUD", "BDURLF"}) {
                QCOMPARE(lettersOf(inOrder(state, order)), state);
                QVERIFY(readState(inOrder(state, order))->note.remove(u' ').contains(order));
            }
        }
        for (const QString moves : {"U", "R U", "R U R' U' R' F R2 U' R' U' R U R' F'"}) {
            const QString nearlySolved = QString::fromStdString(test::cubeAfter(3, moves).facelets());
            QCOMPARE(lettersOf(inOrder(nearlySolved, "UDFBLR")), nearlySolved);
            QCOMPARE(lettersOf(inOrder(nearlySolved, "ULFRBD")), nearlySolved);
        }
    }

    void readsLabelsAndNames()
    {
        const QString state = QString::fromStdString(test::cubeAfter(3, "M2 E2 S2").facelets());
        QCOMPARE(lettersOf(inOrder(state, "FBLRDU", "%1: %2\r\n")), state);
        QCOMPARE(lettersOf('{' + inOrder(state, "DULRBF", "'%1': '%2', ") + '}'), state);
        QCOMPARE(lettersOf("state = \"" + state + "\";"), state);
        QString names;
        for (const QString name : {"White", "red", "green", "yellow", "orange", "blue"})
            names += ('\'' + name + "', ").repeated(4);
        QCOMPARE(lettersOf(names), "WWWWRRRRGGGGYYYYOOOOBBBB");
    }

    void anImpossibleStateStaysSo()
    {
        for (const QStringList& row : test::readTable(test::dataPath("invalid.tsv"))) {
            const auto state = readState(row[0]);
            QVERIFY2(!state || !Inspector(state->painting.size).isLegal(state->painting), qPrintable(row[0]));
            QVERIFY(!state || state->painting.text() == row[0].toStdString());
        }
        QCOMPARE(readState("\"UUUU, RR1R").error().amount, 10);
    }

    void movesAreNotTakenForAState()
    {
        for (const QStringList& row :
             test::readTable(test::dataPath("pasted.tsv")) + test::readTable(test::dataPath("sheets.tsv")))
            QVERIFY2(!looksLikeState(row[1]), qPrintable(row[1]));
        QVERIFY(!looksLikeState(QString("RUR'U'").repeated(6)));
        QVERIFY(!looksLikeState(QString("R U ").repeated(12)));
    }
};

QTEST_GUILESS_MAIN(StateTextTest)
#include "state_text_test.moc"
