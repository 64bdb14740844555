#include "core/cube/facelets.h"
#include "core/scan/assignment.h"
#include "core/scan/scan.h"
#include "tests/core/entry/slips.h"
#include "tests/core/scan/scanned.h"
#include "tests/core/scan/staging/staged_photos.h"
#include "tests/support/test_data.h"

#include <QPainter>
#include <QTest>

using namespace cubewright;
using test::pattern;
using test::randomPainting;
using test::scanned;

namespace {

/// Faces that fill their images, in flat colours.
std::array<FacePhoto, 6> flatPhotos(const Painting& painting,
                                    const std::array<QRgb, 6>& colours = {0xffeeeeee, 0xffc02030, 0xff10a050,
                                                                          0xffe8d820, 0xfff07818, 0xff1850c0})
{
    std::array<FacePhoto, 6> photos;
    photos.fill(
        {QImage(painting.size, painting.size, QImage::Format_RGB32), {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}});
    for (int position = 0; position < stickerCount(painting.size); ++position) {
        const Place place = placeOf(painting.size, position);
        photos[indexOf(place.face)].image.setPixel(place.column, place.row,
                                                   colours[painting.colours[position]]);
    }
    return photos;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private slots:
    void assignsAtTheLeastCost()
    {
        Random random(1);
        for (int trial = 0; trial < 50; ++trial) {
            std::array<int, 25> costs{};
            std::ranges::generate(costs, [&] { return random() % 20; });
            const auto total = [&](const std::vector<int>& columns) {
                int sum = 0;
                for (int row = 0; row < 5; ++row)
                    sum += costs[5 * row + columns[row]];
                return sum;
            };
            const int found = total(
                scan::cheapestAssignment(5, [&](int row, int column) { return costs[5 * row + column]; }));
            std::vector columns{0, 1, 2, 3, 4};
            do
                QVERIFY(found <= total(columns));
            while (std::ranges::next_permutation(columns).found);
        }
    }

    void readsEachSizeAndBuild()
    {
        Random random(2);
        for (int size = minSize; size <= maxScanSize; ++size) {
            const Painting truth = randomPainting(size, random);
            QCOMPARE(scanned(test::stagedPhotos(truth, static_cast<test::Build>(size % 4), random))
                         .painting.text(),
                     truth.text());
        }
    }

    void readsCarelessPhotosOrSaysThatItIsUnsure()
    {
        Random random(7);
        int right = 0;
        for (int size = minSize; size <= maxScanSize; ++size) {
            const Painting truth = randomPainting(size, random);
            const Reading reading =
                scanned(test::stagedPhotos(truth, test::Build::BlackBody, random, test::Care::Careless));
            right += reading.painting == truth ? 1 : 0;
            for (int position = 0; position < std::ssize(reading.painting.colours); ++position)
                QVERIFY(reading.painting.colours[position] == truth.colours[position] ||
                        std::ranges::binary_search(reading.doubtful, position));
        }
        QVERIFY(right >= 5);
    }

    void readsASolvedCubeAmidClutter()
    {
        Random random(8);
        const Painting truth = Painting::of(CubeState(6));
        QVERIFY(scanned(test::stagedPhotos(truth, test::Build::BlackBody, random)).painting == truth);
    }

    void readsASolvedStickerlessCube()
    {
        Random random(3);
        const Painting truth = Painting::of(CubeState(3));
        QCOMPARE(scanned(test::stagedPhotos(truth, test::Build::Stickerless, random)).painting.text(),
                 truth.text());
    }

    void findsNoGridInABlankImage()
    {
        for (const QSize size : {QSize(1, 1), QSize(640, 480), QSize(2000, 2)}) {
            QImage blank(size, QImage::Format_RGB32);
            blank.fill(Qt::red);
            QVERIFY(!likeliestSize(std::vector{findGrids(blank).value()}));
        }
    }

    void worksOutHowThePhotosAreTurned()
    {
        Random random(4);
        for (const int size : {3, 4, 7}) {
            const Painting truth = randomPainting(size, random);
            Painting taken = truth;
            const std::array turns{1, 0, 3, 2, 2, 1};
            for (const Face face : allFaces)
                taken.turnFace(face, -turns[indexOf(face)]);
            const Reading reading = readCube(size, flatPhotos(taken));
            QCOMPARE(reading.painting.text(), truth.text());
            QVERIFY(reading.turns == turns);
            QVERIFY(reading.doubtful.empty());
        }
    }

    void readsUnusualColoursInAnUnusualScheme()
    {
        Random random(5);
        const Painting truth = randomPainting(3, random);
        const Reading reading = readCube(
            3, flatPhotos(truth, {0xff7030a0, 0xfff080b0, 0xff10a050, 0xff40c8e8, 0xfff07818, 0xffe8d820}));
        QCOMPARE(pattern(reading.painting.text()), pattern(truth.text()));
    }

    void thePiecesOverruleALogoAndSaySo()
    {
        const Painting truth = Painting::of(test::cubeAfter(3, "R U F' L2 D B"));
        auto photos = flatPhotos(truth);
        photos[0].image.setPixel(1, 1, 0xff1850c0);
        const Reading reading = readCube(3, photos);
        QCOMPARE(reading.painting.text(), truth.text());
        QVERIFY(reading.doubtful == std::vector{4});
    }

    void doesNotMakeUpALegalCube()
    {
        Random random(6);
        Painting painting = randomPainting(3, random);
        auto photos = flatPhotos(painting);
        photos[1] = photos[2];
        QVERIFY(!enteredCube(readCube(3, photos).painting));

        std::swap(painting.colours[7], painting.colours[19]);
        QCOMPARE(enteredCube(readCube(3, flatPhotos(painting)).painting).error().kind,
                 StateFault::Kind::FlippedEdge);
    }
};

QTEST_GUILESS_MAIN(ScanTest)
#include "scan_test.moc"
