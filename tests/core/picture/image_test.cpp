#include "core/picture/sticker_painting.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QColorSpace>
#include <QDirIterator>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using test::isNear;

class ImageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static bool showsQuadrants(const QImage& image)
    {
        const auto at = [&](int x, int y) {
            return image.pixel(image.width() * x / 4, image.height() * y / 4);
        };
        return isNear(at(1, 1), 0xff0000) && isNear(at(3, 1), 0x00ff00) && isNear(at(3, 3), 0xffff00) &&
               isNear(at(1, 3), 0x0000ff);
    }

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void readsEveryFormat()
    {
        for (const QString ending : {"bmp", "png", "JPG", "webp", "tiff"}) {
            const QString path = m_folder.filePath("그림 图." + ending);
            QVERIFY(test::quadrants({120, 80}).save(path));
            QVERIFY2(showsQuadrants(importImage(path).value()->decode()), qPrintable(ending));
        }
        for (const QString name : {"quadrants.gif", "quadrants.svg", "quadrants.heic"}) {
            const Result<ImagePointer> image = importImage(test::dataPath("images/" + name));
            QVERIFY2(image && showsQuadrants((*image)->decode()), qPrintable(name));
        }
    }

    void goesByContentsAndNotByName()
    {
        QVERIFY(test::quadrants({40, 40}).save(m_folder.filePath("really-png.jpg"), "png"));
        QVERIFY(showsQuadrants(importImage(m_folder.filePath("really-png.jpg")).value()->decode()));
    }

    void aHugeTurnedPhotoComesUprightSmallAndBare()
    {
        QImage photo = test::quadrants({12'000, 9'000}).transformed(QTransform().rotate(-90));
        photo.setText("Description", "Secret Street 5");

        QVERIFY(photo.save(m_folder.filePath("huge.jpg")));
        const QByteArray orientation6 =
            QByteArray::fromHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
        const QByteArray jpeg = test::bytesOf(m_folder.filePath("huge.jpg")).insert(2, orientation6);
        QVERIFY(jpeg.contains("Secret"));

        const ImagePointer image = importImage(test::writeBytes(m_folder.filePath("huge.jpg"), jpeg)).value();
        QCOMPARE(image->size, QSize(2560, 1920));
        QVERIFY(showsQuadrants(image->decode()));
        QVERIFY(!image->bytes.contains("Secret") && !image->bytes.contains("Exif"));
    }

    void wideGamutBecomesSrgb()
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(0xffea3323);
        image.setColorSpace(QColorSpace::DisplayP3);
        QVERIFY(image.save(m_folder.filePath("p3.png")));
        QVERIFY(isNear(importImage(m_folder.filePath("p3.png")).value()->decode().pixel(0, 0), 0xff0000));
    }

    void badImagesGetTheirCause()
    {
        QVERIFY(importImage(m_folder.filePath("absent.png")).error().contains("No such file"));
        QVERIFY(importImage(test::writeBytes(m_folder.filePath("text.png"), "hello"))
                    .error()
                    .contains("text.png"));
        QVERIFY(importImage(test::writeBytes(m_folder.filePath("vast.pgm"), "P5 30000 30000 255 x"))
                    .error()
                    .contains("256 megapixels"));
        const QByteArray heic = test::bytesOf(test::dataPath("images/quadrants.heic"));
        QVERIFY(!importImage(test::writeBytes(m_folder.filePath("cut.heic"), heic.first(heic.size() / 2))));
    }

    void aPictureIsCroppedAndNeverStretched()
    {
        QImage wide(300, 100, QImage::Format_RGB32);
        wide.fill(Qt::black);
        QPainter(&wide).drawImage(100, 0, test::quadrants({100, 100}));
        Look look;
        look.artwork.place(
            placementsFor(3, stickersOf(3, Face::F), {restoreImage(encodeImage(wide, false))}, true).front());
        ImageCache cache;
        const QImage face = renderFace(look, Face::F, 30, cache);
        QVERIFY(showsQuadrants(face));
        QVERIFY(isNear(face.pixel(2, 2), 0xff0000) && isNear(face.pixel(87, 87), 0xffff00));
    }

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
            if (!path.contains("/exif/"))
                continue;
            const QImage upright = sample(QString(path).replace(path.size() - 5, 1, '1'));
            const QImage turned = sample(path);
            for (const QPoint corner : {QPoint(0, 0), QPoint(5, 0), QPoint(0, 5), QPoint(5, 5)})
                QVERIFY2(isNear(turned.pixel(corner), upright.pixel(corner)), qPrintable(path));
        }
        QVERIFY(count > 20);
    }
};

QTEST_MAIN(ImageTest)
#include "image_test.moc"
