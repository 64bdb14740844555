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
        }
    }
};

QTEST_GUILESS_MAIN(RealPhotosTest)
#include "real_photos_test.moc"
