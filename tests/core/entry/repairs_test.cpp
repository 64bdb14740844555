#include "core/cube/completion.h"
#include "core/cube/facelets.h"
#include "core/cube/random_moves.h"
#include "core/messages/repair_messages.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;

namespace {

Painting randomPainting(int size, Random& random)
{
    CubeState state(size);
    state.apply(randomMoves(size, random));
    return Painting::of(state);
}

int below(Random& random, int limit)
{
    return static_cast<int>(random() % limit);
}

/// Of 300 slips that make a random cube impossible, how many the first `offered` repairs put right.
int slipsPutRight(int size, std::size_t offered, void (*slip)(Painting&, Random&))
{
    Random random(size);
    int right = 0;
    for (int trial = 0; trial < 300;) {
        const Painting truth = randomPainting(size, random);
        Painting entry = truth;
        slip(entry, random);
        if (enteredCube(entry))
            continue;
        ++trial;
        auto repairs = likeliestRepairs(entry);
        repairs.resize(offered);
        right += static_cast<int>(std::ranges::count(repairs, truth, &Repair::result));
    }

    return right;
}

void miscolour(Painting& painting, Random& random)
{
    painting.colours[below(random, stickerCount(painting.size))] = static_cast<Colour>(below(random, 6));
}

void turnAFace(Painting& painting, Random& random)
{
    const Face face = allFaces[below(random, 6)];
    painting.turnFace(face, 1 + below(random, 3));
}

void swapNeighbours(Painting& painting, Random& random)
{
    const int position = below(random, stickerCount(painting.size) - 1);
    std::swap(painting.colours[position], painting.colours[position + 1]);
}

} // namespace

class RepairsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void theFirstSuggestionMendsOneSlip()
    {
        QVERIFY(slipsPutRight(3, 1, miscolour) >= 285);
        QVERIFY(slipsPutRight(3, 1, turnAFace) >= 285);
        QVERIFY(slipsPutRight(3, 4, swapNeighbours) >= 270);
        QVERIFY(slipsPutRight(2, 1, miscolour) >= 285);
        QVERIFY(slipsPutRight(4, 1, turnAFace) >= 285);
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
        for (const QStringList& row : test::readTable(test::dataPath("invalid.tsv"))) {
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
