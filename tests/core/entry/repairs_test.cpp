#include "core/cube/completion.h"
#include "core/messages/repair_messages.h"
#include "tests/core/entry/slips.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;
using namespace test;

class RepairsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void theFirstSuggestionMendsOneSlip()
    {
        QVERIFY(slipsPutRight(3, 1, miscolour, 300, Random(3)) >= 285);
        QVERIFY(slipsPutRight(3, 1, turnAFace, 300, Random(3)) >= 285);
        QVERIFY(slipsPutRight(3, 4, swapNeighbours, 300, Random(3)) >= 270);
        QVERIFY(slipsPutRight(2, 1, miscolour, 300, Random(2)) >= 285);
        QVERIFY(slipsPutRight(4, 1, turnAFace, 300, Random(4)) >= 285);
    }

    void findsSeveralTurnedFacesAndExchangedOnes()
    {
        Random random(2);
        const Painting truth = randomPainting(3, random);
        Painting entry = truth;
        entry.turnFace(Face::U, 1);
        entry.turnFace(Face::D, 2);
        QVERIFY(likeliestRepairs(entry).at(0).result == truth);
        QCOMPARE(describe(likeliestRepairs(entry).at(0)),
                 "Turn the entry of the top face a quarter anticlockwise and the bottom face upside down.");
        entry = truth;
        std::swap_ranges(&entry.colours[9], &entry.colours[18], &entry.colours[36]);
        QCOMPARE(describe(likeliestRepairs(entry).at(0)),
                 "Exchange the entries of the right and left faces.");
    }

    void everyRepairIsLegalAndARealFaultIsToldApart()
    {
        for (const QStringList& row : readTable(dataPath("invalid.tsv"))) {
            const auto painting = parsePainting(row[0].toStdU16String());
            if (!painting)
                continue;
            const auto repairs = likeliestRepairs(*painting);
            for (const Repair& repair : repairs)
                QVERIFY2(enteredCube(repair.result).has_value(), qPrintable(row.join(' ')));
            if (enteredCube(*painting).error().isOfAssembly())
                QCOMPARE(repairs.at(0).kind, Repair::Kind::Reassemble);
        }
    }

    void saysWhichWayToTwist()
    {
        // The top colour of the corner at U, R and F has gone clockwise, to R.
        const Painting painting =
            *parsePainting(u"WWWWWWWWG WRRRRRRRR GGRGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB");
        QVERIFY(diagnosisOf(painting).contains("corner a third of a turn anticlockwise"));
        QVERIFY(likeliestRepairs(painting).at(0).result == Painting::of(CubeState(3)));
    }

    void fillsInOnlyWhatIsDetermined()
    {
        Random random(3);
        for (int size = 2; size <= 6; ++size) {
            const Painting truth = randomPainting(size, random);
            Painting entry = Painting::blank(size);
            for (int position = 0; position < stickerCount(size); ++position) {
                const Painting filled = completed(entry).value();
                QVERIFY(std::ranges::equal(filled.colours, truth.colours, [](Colour found, Colour wanted) {
                    return found == unpainted || found == wanted;
                }));
                QVERIFY(position < stickerCount(size) - 1 || filled == truth);
                entry.colours[position] = truth.colours[position];
            }
        }
    }

    void twistAndParitySettleTheLastPieces()
    {
        Painting entry = Painting::of(CubeState(3));
        // A whole corner, a whole edge, a centre, and the side stickers of two more edges.
        for (const int position : {8, 9, 20, 7, 19, 4, 16, 25})
            entry.colours[position] = unpainted;
        QVERIFY(completed(entry) == Painting::of(CubeState(3)));
        entry.colours[0] = 3;
        QVERIFY(!completed(entry));
    }
};

QTEST_GUILESS_MAIN(RepairsTest)
#include "repairs_test.moc"
