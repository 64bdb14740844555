#include "core/picture/image.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QDirIterator>
#include <QTest>

using namespace cubewright;
using test::isNear;

class PublicImagesTest : public QObject {
    Q_OBJECT

private slots:
    void publicImagesLoadUpright()
    {
        const QString folder = test::publicDataPath("images");
        if (folder.isEmpty())
            QSKIP("Needs CUBEWRIGHT_PUBLIC_DATA");
        const auto sample = [](const QString& path) {
            return importImage(path).value()->decode().scaled(6, 6, Qt::IgnoreAspectRatio,
                                                              Qt::SmoothTransformation);
        };
        int count = 0;
        for (QDirIterator files(folder, imageNameFilters(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QString path = files.next();
            const Result<ImagePointer> image = importImage(path);
            QVERIFY2(image.has_value(), qPrintable(path));
            if (!path.contains("/exif/")) {
                QCOMPARE((*image)->size, QImage(path).size());
                continue;
            }
            const QImage upright = sample(QString(path).replace(path.size() - 5, 1, '1'));
            const QImage turned = sample(path);
            for (const QPoint corner : {QPoint(0, 0), QPoint(5, 0), QPoint(0, 5), QPoint(5, 5)})
                QVERIFY2(isNear(turned.pixel(corner), upright.pixel(corner)), qPrintable(path));
        }
        QVERIFY(count > 20);
    }
};

QTEST_GUILESS_MAIN(PublicImagesTest)
#include "public_images_test.moc"
