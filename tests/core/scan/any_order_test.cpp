#include "core/scan/reading_messages.h"
#include "tests/core/entry/slips.h"
#include "tests/core/scan/scanned.h"
#include "tests/support/test_data.h"

#include <QRegularExpression>
#include <QTest>

using namespace cubewright;
using test::isRight;
using test::randomPainting;
using test::readInOrder;
using Flaw = Reading::Flaw;

namespace {

/// Faces that fill their images, in flat colours.
std::array<QImage, 6> flatFaces(const Painting& painting,
                                const std::array<QRgb, 6>& colours = {0xffeeeeee, 0xffc02030, 0xff10a050,
                                                                      0xffe8d820, 0xfff07818, 0xff1850c0})
{
    std::array<QImage, 6> images;
    images.fill(QImage(painting.size, painting.size, QImage::Format_RGB32));
    for (int position = 0; position < stickerCount(painting.size); ++position) {
        const Place place = placeOf(painting.size, position);
        images[indexOf(place.face)].setPixel(place.column, place.row, colours[painting.colours[position]]);
    }
    return images;
}

std::vector<Photo> filling(int size, std::span<const QImage> images)
{
    std::vector<Photo> photos;
    for (const QImage& image : images)
        photos.emplace_back(Photo{image}).grids[size] = {{Grid{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}}}, 1};
    return photos;
}

Painting mixedPainting()
{
    return Painting::of(test::cubeAfter(3, "R U F' L2 D B R2 U' F D2 L B'"));
}

const QStringList names{"a", "b", "c", "d", "e", "f"};

} // namespace

class AnyOrderTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheOrderTheTurnsAndTheMirror()
    {
        Random random(1);
        for (int trial = 0; trial < 20; ++trial) {
            const Painting truth = randomPainting(3 + trial % 5, random);
            const bool isMirrored = trial % 2 == 1;
            auto images = test::shuffled(flatFaces(truth), random);
            for (QImage& image : images)
                image.mirror(isMirrored, false);
            const Reading reading = readInOrder(filling(truth.size, images));
            QVERIFY(isRight(reading, truth) && reading.isCertain());
            QCOMPARE(reading.isMirrored, isMirrored);
            QCOMPARE(remarksOn(reading, names).size(), isMirrored ? 1 : 0);
        }
    }

    void holdsTheCubeAsTheGivenOrderDoes()
    {
        Random random(2);
        for (const int size : {3, 4}) {
            CubeState state(size);
            state.apply(randomMoves(size, random));
            state.apply(Move::rotation(size, Face::R, 1));
            Painting taken = Painting::of(state);
            for (const Face face : allFaces)
                taken.turnFace(face, test::below(random, 4));
            QCOMPARE(readInOrder(filling(size, flatFaces(taken))).painting.text(),
                     Painting::of(state).text());
        }
    }

    void believesTheOrderWhereSeveralCubesFitAndOtherwiseAsks()
    {
        Random random(3);
        int undecided = 0;
        for (int trial = 0; trial < 40; ++trial) {
            const Painting truth = randomPainting(2, random);
            const Reading reading = readCube(filling(2, test::shuffled(flatFaces(truth), random)));
            if (isRight(reading, truth))
                continue;
            QCOMPARE(reading.flaw, Flaw::SeveralFit);
            QVERIFY(flawInPhotos(reading, names).contains("add a photo of a corner"));
            ++undecided;
            const Reading inOrder = readInOrder(filling(2, flatFaces(truth)));
            QVERIFY(inOrder.isCertain() && inOrder.painting == truth);
        }
        QVERIFY(undecided > 0 && undecided < 10);
    }

    void readsASolvedCubeInAnyOrder()
    {
        Random random(4);
        for (const int size : {2, 3, 4}) {
            const Painting truth = Painting::of(CubeState(size));
            const Reading reading = readInOrder(filling(size, test::shuffled(flatFaces(truth), random)));
            QVERIFY(isRight(reading, truth) && !reading.isMirrored);
        }
    }

    void readsUnusualColoursInAnUnusualScheme()
    {
        const auto images = flatFaces(
            mixedPainting(), {0xff7030a0, 0xfff080b0, 0xff10a050, 0xff40c8e8, 0xfff07818, 0xffe8d820});
        QCOMPARE(test::pattern(readInOrder(filling(3, images)).painting.text()),
                 test::pattern(mixedPainting().text()));
    }

    void anOrangeThatLooksBrightRedMakesNoMirrorImage()
    {
        const auto images = flatFaces(
            mixedPainting(), {0xffeeeeee, 0xff901c18, 0xff30e060, 0xffe8e820, 0xfffc2018, 0xff1840a0});
        const Reading reading = readInOrder(filling(3, images));
        QVERIFY(!reading.isMirrored && reading.painting == mixedPainting());
    }

    void aLogoLeavesItsCentreSure()
    {
        auto images = flatFaces(mixedPainting());
        images[0].setPixel(1, 1, 0xff1850c0);
        const Reading reading = readInOrder(filling(3, images));
        QVERIFY(reading.painting == mixedPainting() && reading.isCertain());
    }

    void anotherPhotoOfAFaceClearsADoubt()
    {
        const auto images = flatFaces(mixedPainting());
        std::vector<QImage> taken(images.begin(), images.end());
        taken[2].setPixel(0, 0, mixedPainting().colours[18] == 0 ? 0xffe8d820 : 0xffeeeeee);
        const Reading glaring = readInOrder(filling(3, taken));
        QVERIFY(glaring.painting == mixedPainting() && glaring.doubtful == std::vector{18});

        taken.push_back(images[2].transformed(QTransform().rotate(90)));
        const Reading reading = readInOrder(filling(3, taken));
        QVERIFY(reading.painting == mixedPainting() && reading.isCertain());
    }

    void namesARepeatedAndAMissingFace()
    {
        auto images = flatFaces(mixedPainting());
        images[5] = images[1];
        QString flaw = flawInPhotos(readInOrder(filling(3, images)), names);
        QVERIFY2(flaw.contains(QRegularExpression(
                     "^2 photo.* show the red centre: b.* f\\. No photo shows the blue centre")),
                 qPrintable(flaw));

        images.fill(flatFaces(Painting::of(CubeState(3)))[1]);
        flaw = flawInPhotos(readInOrder(filling(3, images)), names);
        QVERIFY2(flaw.contains(QRegularExpression("^6 photo.* show the red centre")), qPrintable(flaw));

        Random random(5);
        images = flatFaces(randomPainting(4, random));
        images[0] = images[3];
        flaw = flawInPhotos(readInOrder(filling(4, images)), names);
        QVERIFY2(flaw.contains(QRegularExpression("^2 photo.* show the same face: a.* d\\. 1 face")),
                 qPrintable(flaw));
    }

    void doesNotMakeUpALegalCube()
    {
        Random random(6);
        Painting painting = randomPainting(3, random);
        auto images = flatFaces(painting);
        images[1] = flatFaces(mixedPainting())[1];
        images[4] = flatFaces(mixedPainting())[4];
        QCOMPARE(readInOrder(filling(3, images)).flaw, Flaw::Misfit);

        std::swap(painting.colours[7], painting.colours[19]);
        const Reading flipped = readInOrder(filling(3, flatFaces(painting)));
        QCOMPARE(flipped.flaw, Flaw::Impossible);
        QCOMPARE(enteredCube(flipped.painting).error().kind, StateFault::Kind::FlippedEdge);
    }
};

QTEST_GUILESS_MAIN(AnyOrderTest)
#include "any_order_test.moc"
