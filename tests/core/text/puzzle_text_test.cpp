#include "core/text/move_text.h"
#include "core/text/puzzle_state_text.h"
#include "tests/core/puzzle/samples.h"

using namespace cubewright;
using namespace cubewright::test;

class PuzzleTextTest : public QObject {
    Q_OBJECT

private slots:
    void findsMovesAmongOtherText()
    {
        for (const QString row :
             {"megaminx|Scramble: R++ D-- U'\nR-- D++ U (12.34)|R++ D-- U' R-- D++ U",
              "megaminx|1. BL2’ FR DR // star|BL2' FR DR", "megaminx|BL FR DR|BL FR DR",
              "megaminx|Corner cycle - [BR, U] (4 moves)|BR U BR' U'",
              "pyraminx|* Sledgehammer: R' L R L' u b'|R' L R L' u b'",
              "skewb|12) UR UL' x @2024-01-01|UR UL' x",
              "square1|Scramble: (1, 0) / (-3,3)/(2,−1) /|(1,0) / (-3,3) / (2,-1) /",
              "square1|Parity: / 3,3 / -1,0 // ends\n(6,6)|/ (3,3) / (-1,0) (6,6)",
              "square1|3. (10.52) (1,0)/(3,3)|(1,0) / (3,3)", "helicopter|Swap: UF UR UF|UF UR UF",
              "dino|UFR DBL' - moves two edges|UFR DBL'", "fto|(BR T)x3|BR T BR T BR T",
              "3x3x2|Adjacent swap: R2 U R2 U' R2|R2 U R2 U' R2",
              "i v 0.73|Scramble: UGJMQ2 FLACR'|UGJMQ2 FLACR'"}) {
            const QStringList parts = row.split('|');
            const ShapePointer shape = shapeOf(parts[0]);
            const auto read = readText(parts[1], *shape);
            QVERIFY2(read, qPrintable(row + (read ? "" : read.error().sentence)));
            QCOMPARE(shape->format(read->twists),
                     shape->format(shape->parse(parts[2].toStdU16String()).value()));
        }
    }

    void marksMistakes()
    {
        for (const QString row :
             {"megaminx|Scramble: R++ Q2 U|Q2", "pyraminx|U 4L|4L", "3x3x2|U R U|R", "square1|(1,0) / R|R"}) {
            const QStringList parts = row.split('|');
            const TextFault fault = readText(parts[1], *shapeOf(parts[0])).error();
            QCOMPARE(parts[1].mid(fault.start, fault.length), parts[2]);
        }
        const QString text = "Scramble: / (3,0) / (2,0) / (1,0) /";
        QVERIFY(readText(text, *shapeOf("square1")));
        const TextFault fault = readText(text, shapeOf("square1")->solved()).error();
        QCOMPARE(fault.start, 26);
        QVERIFY(fault.sentence.contains("blocked"));
        QVERIFY(!readText("/", stateAfter("square1", "(2,0)")));
    }

    void linksBringTheirPuzzles()
    {
        const auto read = [](const QString& query) {
            return readText("https://alpha.twizzle.net/edit/?" + query, *cubeShape(3));
        };
        for (const QString row : {"puzzle=megaminx&alg=R%2B%2B+D--|megaminx|R++ D--",
                                  "puzzle=square1&setup-alg=%281%2C+0%29&alg=%2F|square1|(1,0) /",
                                  "puzzle=master+pyraminx&alg=u+L&setup-anchor=end|master_pyraminx|",
                                  "puzzle-description=c+v+0.275&alg=UFR|c v 0.275|UFR"}) {
            const QStringList parts = row.split('|');
            const TwistText link = read(parts[0]).value();
            QVERIFY2(solvedAfter(*link.shape, link.allTwists()) == stateAfter(parts[1], parts[2]),
                     qPrintable(row));
        }
        QVERIFY(read("puzzle=clock&alg=UR1%2B").error().sentence.contains("does not have"));
        QVERIFY(read("puzzle-description=c+v+9").error().sentence.contains("misses"));
        QVERIFY(read("puzzle=square1&alg=(2,0)%2F").error().sentence.contains("blocked"));
        QVERIFY(read("puzzle=square1&alg=%2F(-2,0)&setup-anchor=end").error().sentence.contains("blocked"));
        QVERIFY(!readMoves("https://alpha.twizzle.net/edit/?puzzle=skewb&alg=R", 3));
    }

    void textsReadBack_data() { addSampleRows(); }
    void textsReadBack()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeOf(name);
        Random random(4);
        const Twists twists = shape->randomTwists(random);
        const PuzzleState state = solvedAfter(*shape, twists);
        const QString moves = shape->format(twists);
        const auto read = readText("Scramble: " + moves + " // mixed", shape->solved());
        QVERIFY2(read, qPrintable(read ? "" : read.error().sentence + moves));
        QVERIFY(solvedAfter(*shape, read->twists) == state);
        QVERIFY(!looksLikeState(moves, *shape));

        const QString text = stateText(state);
        QString labelled;
        for (const Facet& facet : shape->entryRules().chart()->facets)
            labelled.prepend(facet.name + ": " + text.mid(facet.firstSticker, facet.stickerCount).toLower() +
                             "\r\n");
        for (const QString& form : {text, labelled}) {
            QVERIFY(looksLikeState(form, *shape));
            QCOMPARE(stateText(readState(form, *shape).value()), text);
        }
        QVERIFY(readState(text.mid(1), *shape).error().contains("length"));
        QVERIFY(readState("?" + text, *shape).error().contains("Character 1"));
    }
};

QTEST_GUILESS_MAIN(PuzzleTextTest)
#include "puzzle_text_test.moc"
