#include "core/cube/facelets.h"
#include "tests/core/scan/scanned.h"
#include "tests/support/test_data.h"

#include <QDir>
#include <QTest>

using namespace cubewright;
using test::pattern;

class RealPhotosTest : public QObject {
    Q_OBJECT

private slots:
    void readsRealPhotos()
    {
        const QString folder = test::publicDataPath("photos");
        if (folder.isEmpty())
            QSKIP("Needs CUBEWRIGHT_PUBLIC_DATA");
        const QFileInfoList cubes = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(cubes.size() >= 8);
        for (const QFileInfo& cube : cubes) {
            std::array<QImage, 6> images;
            std::ranges::transform(faceLetters, images.begin(), [&](char letter) {
                return loadPhotos({cube.filePath() + '/' + letter + ".jpg"})[0].value().image;
            });
            const QByteArray truth = readFile(cube.filePath() + "/state.txt", 1000).value().trimmed();
            QCOMPARE(pattern(test::scanned(images).painting.text()), pattern(truth.toStdString()));
            Random random(1);
            const Reading inOrder = test::scanned(images);
            const Reading reading = test::scanned(test::shuffled(images, random));
            QVERIFY(test::isRight(reading, inOrder.painting) || reading.flaw == Reading::Flaw::SeveralFit);
        }
    }

    void readsRealCornerShots()
    {
        const QDir folder(test::publicDataPath("corner-photos"));
        if (test::publicDataPath("corner-photos").isEmpty())
            QSKIP("Needs CUBEWRIGHT_PUBLIC_DATA");
        std::vector<Photo> photos;
        for (const Result<Photo>& photo : loadPhotos({folder.filePath("s1.jpg"), folder.filePath("s2.jpg")}))
            photos.push_back(photo.value());
        const QString truth = readFile(folder.filePath("s1-s2-state.txt"), 1000).value();
        QVERIFY(test::isRight(readCube(photos), parsePainting(truth.toStdU16String()).value()));
    }
};

QTEST_GUILESS_MAIN(RealPhotosTest)
#include "real_photos_test.moc"
