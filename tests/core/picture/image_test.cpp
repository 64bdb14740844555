#include "core/picture/headless.h"
#include "core/picture/sticker_painting.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QColorSpace>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>
#include <zlib.h>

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

    static QImage loaded(const QString& path)
    {
        const Result<ImagePointer> image = importImage(path, 100);
        if (!image)
            qFatal("%s", qPrintable(image.error()));
        return (*image)->decode();
    }

    QImage drawn(const QByteArray& contents, const QByteArray& frame = "width='100' height='100'") const
    {
        return loaded(test::writeBytes(m_folder.filePath("drawing.svg"),
                                       "<!DOCTYPE svg><svg xmlns='http://www.w3.org/2000/svg' "
                                       "xmlns:xlink='http://www.w3.org/1999/xlink' " +
                                           frame + '>' + contents + "</svg>"));
    }

    static QByteArray bigEndian(qsizetype number)
    {
        QByteArray bytes(4, 0);
        qToBigEndian(static_cast<quint32>(number), bytes.data());
        return bytes;
    }

    static QByteArray pngChunk(const QByteArray& type, const QByteArray& data)
    {
        const QByteArray body = type + data;
        return bigEndian(data.size()) + body +
               bigEndian(static_cast<qsizetype>(
                   crc32_z(0, reinterpret_cast<const uchar*>(body.data()), body.size())));
    }

    static bool isClose(QRgb first, QRgb second)
    {
        return std::max({std::abs(qRed(first) - qRed(second)), std::abs(qGreen(first) - qGreen(second)),
                         std::abs(qBlue(first) - qBlue(second))}) <= 5;
    }

public:
    static void initMain() { prepareHeadless(); }

private slots:
    void readsEveryFormat()
    {
        for (const QString ending : {"bmp", "png", "JPG", "webp", "tiff"}) {
            const QString path = m_folder.filePath("그림 图." + ending);
            QVERIFY(test::quadrants({120, 80}).save(path));
            QVERIFY2(showsQuadrants(importImage(path).value()->decode()), qPrintable(ending));
        }
        for (const QString name :
             {"quadrants.gif", "quadrants.svg", "quadrants.heic", "quadrants.avif", "interlaced.png"}) {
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

    void everyOrientationComesUpright()
    {
        // How a camera stores the upright picture, for each orientation.
        const std::array<QTransform, 8> stored{{{1, 0, 0, 1, 0, 0},
                                                {-1, 0, 0, 1, 0, 0},
                                                {-1, 0, 0, -1, 0, 0},
                                                {1, 0, 0, -1, 0, 0},
                                                {0, 1, 1, 0, 0, 0},
                                                {0, -1, 1, 0, 0, 0},
                                                {0, -1, -1, 0, 0, 0},
                                                {0, 1, -1, 0, 0, 0}}};
        for (char orientation = 1; const QTransform& transform : stored) {
            QByteArray exif = QByteArray::fromHex("4d4d002a00000008000101120003000000010000000000000000");
            exif[19] = orientation++;
            const QImage turned = test::quadrants({60, 40}).transformed(transform);
            const QByteArray png = encodeImage(turned, false);
            constexpr int afterHeader = 33;
            for (const QByteArray& bytes :
                 {QByteArray(png).insert(afterHeader, pngChunk("eXIf", exif)),
                  QByteArray(png).insert(png.size() - 12, pngChunk("eXIf", exif)),
                  encodeImage(turned, true).insert(2, QByteArray::fromHex("ffe10022457869660000") + exif)}) {
                const QImage image = loaded(test::writeBytes(m_folder.filePath("turned"), bytes));
                QVERIFY(image.size() == QSize(60, 40) && showsQuadrants(image));
            }
        }
        const QImage webp = loaded(test::dataPath("images/exif-6.webp")).scaled(4, 4);
        QVERIFY(isClose(webp.pixel(3, 0), 0xc82832) && isClose(webp.pixel(0, 3), 0x1e8c46));
    }

    void profilesAreHonoured()
    {
        QVERIFY(isClose(loaded(test::dataPath("images/display-p3.heic")).pixel(4, 4), qRgb(200, 40, 50)));
        // Cyan, magenta, yellow and bare paper, with a profile made to give these colours.
        for (const QString name : {"inks.jpg", "inks.tiff"}) {
            const QImage inks = loaded(test::dataPath("images/" + name)).scaled(2, 2);
            QVERIFY(isClose(inks.pixel(0, 0), qRgb(40, 170, 230)) &&
                    isClose(inks.pixel(1, 0), qRgb(230, 40, 140)));
            QVERIFY(isClose(inks.pixel(0, 1), qRgb(250, 240, 60)) && isClose(inks.pixel(1, 1), 0xffffff));
        }
        QVERIFY(isClose(loaded(test::dataPath("images/inks-without-profile.jpg")).pixel(4, 4), 0x00ffff));

        QImage grey(4, 4, QImage::Format_Grayscale8);
        grey.fill(128);
        const QByteArray linear = encodeImage(grey, false).insert(33, pngChunk("gAMA", bigEndian(100'000)));
        QVERIFY(
            isClose(loaded(test::writeBytes(m_folder.filePath("linear.png"), linear)).pixel(0, 0), 0xbcbcbc));
    }

    void shrinkingLeavesNoDarkFringe()
    {
        QImage logo(7001, 300, QImage::Format_ARGB32);
        logo.fill(0);
        for (int x = 0; x < logo.width(); ++x) {
            for (int y = x % 7; y < logo.height(); y += 7)
                logo.setPixel(x, y, 0xffffffff);
        }
        QVERIFY(logo.save(m_folder.filePath("logo.png")));
        const QImage small = loaded(m_folder.filePath("logo.png"));
        QCOMPARE(small.size(), QSize(2560, 109));
        double cover = 0;
        for (int x = 0; x < small.width(); ++x) {
            for (int y = 0; y < small.height(); ++y) {
                const QColor colour = small.pixelColor(x, y);
                QVERIFY(colour.alpha() == 0 || colour.red() >= 250);
                cover += colour.alphaF();
            }
        }
        QVERIFY(std::abs(cover / small.width() / small.height() - 1 / 7.0) < 0.01);
    }

    void aDeepPngOf150MegapixelsLoads()
    {
        constexpr int width = 15'000;
        constexpr int height = 10'000;
        z_stream packer{};
        QCOMPARE(deflateInit(&packer, Z_BEST_SPEED), Z_OK);
        QByteArray packed(16 << 20, 0);
        packer.next_out = reinterpret_cast<uchar*>(packed.data());
        packer.avail_out = static_cast<unsigned>(packed.size());
        const auto row = [](const char* left, const char* right) {
            return '\0' + QByteArray::fromHex(left).repeated(width / 2) +
                   QByteArray::fromHex(right).repeated(width / 2);
        };
        std::array<QByteArray, 2> halves{row("ffff00000000", "0000ffff0000"),
                                         row("00000000ffff", "ffffffff0000")};
        for (int y = 0; y < height; ++y) {
            packer.next_in = reinterpret_cast<uchar*>(halves[2 * y / height].data());
            packer.avail_in = static_cast<unsigned>(halves[0].size());
            deflate(&packer, y == height - 1 ? Z_FINISH : Z_NO_FLUSH);
        }
        packed.chop(packer.avail_out);
        deflateEnd(&packer);
        const QByteArray header = bigEndian(width) + bigEndian(height) + QByteArray::fromHex("1002000000");
        const QImage image = loaded(test::writeBytes(m_folder.filePath("deep.png"),
                                                     "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) +
                                                         pngChunk("IDAT", packed) + pngChunk("IEND", {})));
        QVERIFY(image.size() == QSize(2560, 1706) && showsQuadrants(image));
    }

    void drawingsHaveClipsMasksAndClearColours()
    {
        const QImage disc = drawn("<clipPath id='c'><circle cx='50' cy='50' r='20'/></clipPath>"
                                  "<rect width='100' height='100' fill='red' clip-path='url(#c)'/>");
        QVERIFY(disc.pixel(50, 50) == 0xffff0000 && disc.pixel(33, 33) == 0);
        const QImage half = drawn("<mask id='m'><rect width='50' height='100' fill='white'/></mask>"
                                  "<rect width='100' height='100' fill='rgba(0,0,255,0.6)' mask='url(#m)'/>");
        QVERIFY(half.pixelColor(25, 50) == QColor(0, 0, 255, 153) && half.pixel(75, 50) == 0);
        for (const QByteArray frame : {"width='20' height='10'", "viewBox='0 0 20 10' width='100%'", ""}) {
            const QImage bar = drawn("<rect width='20' height='10' fill='lime'/>", frame);
            QVERIFY2(bar.size() == QSize(100, 50) && bar.pixel(95, 45) == 0xff00ff00, frame.constData());
        }
    }

    void aDrawingTakesInNoOtherFile()
    {
        const QByteArray png = encodeImage(test::quadrants({40, 40}), false);
        const QString secret = test::writeBytes(m_folder.filePath("secret.png"), png);
        const auto linking = [&](const QString& link) {
            return drawn("<image width='100' height='100' xlink:href='" + link.toUtf8() + "'/>");
        };
        for (const QString& link : {secret, "file://" + secret, QString("secret.png")})
            QCOMPARE(linking(link), drawn(""));
        QVERIFY(showsQuadrants(linking("data:image/png;base64," + png.toBase64())));
    }

    void aCutFileIsRefusedOrWhole()
    {
        QStringList paths;
        for (const QString ending : {"bmp", "png", "jpg", "webp", "tiff", "ppm", "ico"})
            QVERIFY(test::quadrants({64, 48}).save(paths.emplace_back(m_folder.filePath("whole." + ending))));
        for (const QString name :
             {"quadrants.gif", "quadrants.svg", "quadrants.heic", "quadrants.avif", "quadrants.tga",
              "interlaced.png", "progressive.jpg", "inks.jpg", "inks.tiff"})
            paths << test::dataPath("images/" + name);
        for (const QString& path : std::as_const(paths)) {
            const QByteArray bytes = test::bytesOf(path);
            const QImage whole = loaded(path);
            for (qsizetype missing = 1; missing < bytes.size(); missing += 1 + missing / 8) {
                const Result<ImagePointer> cut =
                    importImage(test::writeBytes(m_folder.filePath("cut." + QFileInfo(path).suffix()),
                                                 bytes.chopped(missing)),
                                100);
                QVERIFY2(!cut || (*cut)->decode() == whole,
                         qPrintable(QString("%1 less %2").arg(path).arg(missing)));
            }
        }
        const QByteArray jpeg = test::bytesOf(m_folder.filePath("whole.jpg"));
        QVERIFY(importImage(test::writeBytes(m_folder.filePath("cut.jpg"), jpeg.chopped(20)))
                    .error()
                    .contains("missing"));
        QVERIFY(importImage(test::writeBytes(m_folder.filePath("unclosed.jpg"), jpeg.chopped(2))));
    }

    void aFolderGivesEveryImageThatLoadsSingly()
    {
        const QTemporaryDir folder;
        const QByteArray jpeg = encodeImage(test::quadrants({8, 8}), true);
        QStringList images;
        for (const QString name : {"1.jfif", "2.JPG", "3", "10.download"})
            images << test::writeBytes(folder.filePath(name), jpeg);
        images << test::writeBytes(folder.filePath("11.avif"),
                                   test::bytesOf(test::dataPath("images/quadrants.avif")));
        QVERIFY(QDir(folder.path()).mkdir("more"));
        const QStringList others{
            test::writeBytes(folder.filePath("edits.aae"), "<?xml version='1.0'?><plist/>"),
            folder.filePath("more"), test::writeBytes(folder.filePath("notes.txt"), "Hello")};
        test::writeBytes(folder.filePath("._2.JPG"), "Mac");
        const FoundImages found = findImages({folder.path()});
        QCOMPARE(found.images, images);
        QCOMPARE(found.others, others);
        for (const QString& path : found.images + found.others)
            QCOMPARE(importImage(path).has_value(), images.contains(path));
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
    }

    void aPictureIsCroppedAndNeverStretched()
    {
        QImage wide(300, 100, QImage::Format_RGB32);
        wide.fill(Qt::black);
        QPainter(&wide).drawImage(100, 0, test::quadrants({100, 100}));
        Look look;
        look.artwork.place(placementsFor(*cubeShape(3), cubeShape(3)->stickersOn(indexOf(Face::F)),
                                         {restoreImage(encodeImage(wide, false))}, true)
                               .front());
        ImageCache cache;
        const QImage face = renderFacet(look, indexOf(Face::F), 30, cache);
        QVERIFY(showsQuadrants(face));
        QVERIFY(isNear(face.pixel(2, 2), 0xff0000) && isNear(face.pixel(87, 87), 0xffff00));
    }
};

QTEST_MAIN(ImageTest)
#include "image_test.moc"
