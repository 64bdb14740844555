#include "core/scan/assignment.h"
#include "core/scan/scan.h"
#include "tests/core/entry/slips.h"
#include "tests/core/scan/scanned.h"
#include "tests/core/scan/staging/staged_photos.h"

#include <QTest>

using namespace cubewright;
using test::Build;
using test::isRight;
using test::randomPainting;
using test::scanned;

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
            QVERIFY(!test::isPassedOff(reading, truth));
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
            QCOMPARE(readCube(test::withGrids(std::array{blank})).flaw, Reading::Flaw::NoCube);
        }
    }

    void readsTwoCornerShotsOfEachSize()
    {
        Random random(9);
        for (int size = minSize; size <= maxScanSize; ++size) {
            const Painting truth = randomPainting(size, random);
            QVERIFY(isRight(
                readCube(test::withGrids(test::stagedCorners(truth, static_cast<Build>(size % 4), random))),
                truth));
        }
    }

    void readsCornerShotsOfWhichOneIsMirrored()
    {
        Random random(10);
        const Painting truth = randomPainting(3, random);
        auto images = test::stagedCorners(truth, Build::BlackBody, random);
        images[1].mirror(true, false);
        const Reading reading = readCube(test::withGrids(images));
        QVERIFY(isRight(reading, truth));
        QCOMPARE(reading.oddMirror, 1);
    }

    void doubtsASizeThatThePhotosDoNotAgreeOn()
    {
        Random random(11);
        auto images = test::stagedPhotos(Painting::of(CubeState(2)), Build::BlackBody, random);
        std::vector<Photo> photos = test::withGrids(images);
        for (Photo& photo : photos)
            photo.grids[3] = {photo.grids[2].faces, 0.7 * photo.grids[2].score};
        const Reading reading = readCube(photos);
        QCOMPARE(reading.flaw, Reading::Flaw::SizeInDoubt);
        QCOMPARE(std::ssize(reading.doubtful), stickerCount(2));
        QCOMPARE(readCube(photos, {.size = 2}).flaw, Reading::Flaw::None);
    }

    void aMisplacedGridOnTheSmallestCubeIsNeverPassedOff()
    {
        Random random(12);
        const Painting truth = randomPainting(2, random);
        const std::vector<Photo> photos =
            test::withGrids(test::stagedPhotos(truth, Build::BlackBody, random));
        for (int trial = 0; trial < 24; ++trial) {
            std::vector<Photo> spoilt = photos;
            Outline& outline = spoilt[trial / 4].grids[2].faces.at(0).outline;
            const QPointF step = (outline[(trial + 1) % 4] - outline[trial % 4]) / 2;
            for (QPointF& corner : outline)
                corner += step;
            QVERIFY(!test::isPassedOff(readCube(spoilt), truth));
            QVERIFY(!test::isPassedOff(test::readInOrder(spoilt), truth));
        }
    }
};

QTEST_GUILESS_MAIN(ScanTest)
#include "scan_test.moc"
