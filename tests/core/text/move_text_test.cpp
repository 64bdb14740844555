#include "core/text/move_text.h"

#include "core/cube/random_moves.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;

class MoveTextTest : public QObject {
    Q_OBJECT

    static QString faceletsAfter(int size, const QString& text)
    {
        const auto moves = readMoves(text, size);
        if (!moves)
            return moves.error().sentence;
        CubeState state(size);
        state.apply(*moves);
        return QString::fromStdString(state.facelets());
    }

private slots:
    void reachesTheKnownStates()
    {
        const auto rows = test::readTable(test::dataPath("notation.tsv"));
        QCOMPARE(rows.size(), 400);
        for (const QStringList& row : rows) {
            const int size = row[0].toInt();
            QCOMPARE(faceletsAfter(size, row[1]), row[2]);
            QCOMPARE(faceletsAfter(size, moveText(size, *readMoves(row[1], size))), row[2]);
        }
    }

    void readsTextAsPeoplePasteIt()
    {
        for (const QStringList& row : test::readTable(test::dataPath("pasted.tsv"))) {
            const int size = row[0].toInt();
            if (!row[4].startsWith("AMBIGUOUS")) {
                QCOMPARE(faceletsAfter(size, row[1]), row[3]);
                continue;
            }
            const auto moves = readMoves(row[1], size);
            QVERIFY2(!moves, qPrintable(row[1]));
            const QStringList parts = QString(moves.error().sentence).replace(u'”', u'“').split(u'“');
            QCOMPARE(parts.size(), 5);
            QCOMPARE(faceletsAfter(size, parts[1]) + '|' + faceletsAfter(size, parts[3]), row[3]);
        }
    }

    void marksTheMistake_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("cause");
        QTest::newRow("letter") << 3 << "R U Q2 F" << "Q2" << "Character 5";
        QTest::newRow("second line") << 3 << "R\r\nU K" << "K" << "Line 2, character 3";
        QTest::newRow("layer") << 3 << "R 4Rw2" << "4Rw" << "3×3×3 does not have";
        QTest::newRow("layer zero") << 5 << "0R" << "0R" << "does not have";
        QTest::newRow("middle") << 4 << "U M" << "M" << "middle layer";
        QTest::newRow("unclosed") << 3 << "R (U F" << "(" << "never closed";
        QTest::newRow("stray") << 3 << "R U] F" << "]" << "no opening bracket";
        QTest::newRow("no comma") << 3 << "[R U]" << "[R U]" << "comma or a colon";
        QTest::newRow("too many") << 3 << "((R U)1000)501" << "((R U)1000)501" << "limit";
        QTest::newRow("huge") << 3 << "(R)99999999999999999999" << "(R)99999999999999999999" << "limit";
        QTest::newRow("too deep") << 3 << QString(101, '(') + 'R' + QString(101, ')') << "(" << "100 deep";
        const QString link = "https://alg.cubing.net/?alg=R&puzzle=5x5x5";
        QTest::newRow("other size") << 3 << link << link << "5x5x5";
    }

    void marksTheMistake()
    {
        QFETCH(int, size);
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const auto moves = readMoves(text, size);
        QVERIFY(!moves);
        QTEST(text.mid(moves.error().start, moves.error().length), "marked");
        QVERIFY2(moves.error().sentence.contains(cause), qPrintable(moves.error().sentence));
    }

    void acceptsTextAtTheLimits()
    {
        QCOMPARE(readMoves("((R U)1000)500", 3)->size(), 1'000'000U);
        QCOMPARE(readMoves(QString(100, '(') + 'R' + QString(100, ')'), 3)->size(), 1U);
        QCOMPARE(moveText(20, *readMoves("R (20f)", 20)), "R z");
        QCOMPARE(moveText(5, *readMoves("R2-4Uw2", 5)), "R 2-4Uw2");
    }

    void movesKeepTheirLaws()
    {
        Random random(7);
        for (const int size : {2, 3, 4, 7, 20}) {
            const Moves moves = randomMoves(size, random);
            QCOMPARE(*readMoves(moveText(size, moves), size), moves);
            CubeState state(size);
            state.apply(moves);
            QVERIFY(!isSolved(state));
            state.apply(inverted(moves));
            QCOMPARE(state, CubeState(size));
        }
        QCOMPARE(moveText(3, simplified(3, test::movesOf(3, "R L R U U' L' F F F"))), "R2 F'");
        QCOMPARE(moveText(3, mirrored(test::movesOf(3, "R U M x"))), "L' U' M x");
        QCOMPARE(moveCount(3, test::movesOf(3, "R2 M x r")), 4);
        QCOMPARE(moveCount(6, test::movesOf(6, "2R 2-4Uw y")), 2);
    }

    void picturesMustBeHomeAndUpright()
    {
        const PictureMask everywhere(stickerCount(3), true);
        const CubeState centreTwisted = test::cubeAfter(3, "(U R L U2 R' L')2 x y");
        QVERIFY(isSolved(centreTwisted));
        QVERIFY(!isSolved(centreTwisted, everywhere));
        QVERIFY(isSolved(test::cubeAfter(3, "x y"), everywhere));
        QCOMPARE(test::cubeAfter(3, "F").at({Face::F, 0, 2}), (Sticker{18, 1}));
        QCOMPARE(test::cubeAfter(3, "R").at({Face::B, 0, 0}), (Sticker{8, 2}));
    }
};

QTEST_GUILESS_MAIN(MoveTextTest)
#include "move_text_test.moc"
