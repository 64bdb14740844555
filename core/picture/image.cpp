#include "core/picture/image.h"

#include "core/picture/image_memory.h"

#include <QBuffer>
#include <QCollator>
#include <QColorSpace>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <algorithm>

namespace cubewright {
namespace {

/// Lets Qt find the HEIC plug-in.
void addPluginFolder()
{
    QCoreApplication::addLibraryPath(pluginFolder());
}
Q_COREAPP_STARTUP_FUNCTION(addPluginFolder)

bool hasTransparency(const QImage& image)
{
    if (!image.hasAlphaChannel())
        return false;
    const QImage pixels = allocated(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    const auto* first = reinterpret_cast<const QRgb*>(pixels.constBits());
    return std::any_of(first, first + pixels.sizeInBytes() / 4,
                       [](QRgb pixel) { return qAlpha(pixel) < 255; });
}

QImage inSrgb(QImage image)
{
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    return image;
}

/// The same pixels without the text, profile and resolution that a QImage carries into files. Does not own
/// them.
QImage barePixels(const QImage& image)
{
    return {image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format()};
}

} // namespace

QImage Image::decode(int reduction) const
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, name.section('.', -1).toLatin1());
    if (reduction > 1)
        reader.setScaledSize((size / reduction).expandedTo({1, 1}));
    QImage image = reader.read();
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image;
}

Result<ImagePointer> importImage(const QString& path, int drawingLength)
{
    // Formats that cannot be scaled while they are read need room for every pixel.
    [[maybe_unused]] static const bool limitRaised =
        (QImageReader::setAllocationLimit(4 * maxImageMegapixels), true);
    const QString name = QDir::toNativeSeparators(path);
    const auto unreadable = [&](const QString& cause) {
        return failure(
            QCoreApplication::translate("Image", "Cannot read the image “%1”: %2.").arg(name, cause));
    };

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unreadable(file.errorString());
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const QByteArray format = reader.format();
    const bool isDrawing = format.startsWith("svg");
    const qint64 pixels = qint64{size.width()} * size.height();
    if (!isDrawing && pixels > maxImageMegapixels * 1'000'000LL) {
        return unreadable(QCoreApplication::translate("Image", "it has more than the limit of %1 megapixels")
                              .arg(maxImageMegapixels));
    }
    const int length = isDrawing ? drawingLength : maxImageLength;
    if (isDrawing || std::max(size.width(), size.height()) > length)
        reader.setScaledSize(size.scaled(length, length, Qt::KeepAspectRatio).expandedTo({1, 1}));

    const QImage image = inSrgb(reader.read());
    if (image.isNull())
        return unreadable(reader.errorString());
    const bool isPhoto = format == "jpeg" || (!isDrawing && pixels > 1'000'000);
    if (const ImagePointer stored = restoreImage(encodeImage(barePixels(image), isPhoto)))
        return stored;
    return unreadable(QCoreApplication::translate("Image", "its size cannot be determined"));
}

ImagePointer restoreImage(const QByteArray& bytes)
{
    const bool isPng = bytes.startsWith("\x89PNG");
    const char* const format = isPng ? "png" : "jpg";
    QBuffer buffer;
    buffer.setData(bytes);
    const QSize size = QImageReader(&buffer, format).size();
    if (size.isEmpty() || std::max(size.width(), size.height()) > maxImageLength)
        return nullptr;
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    return std::make_shared<const Image>(Image{bytes, QString::fromLatin1(hash + '.' + format), size});
}

QByteArray encodeImage(const QImage& image, bool mayLoseDetail)
{
    const bool asJpeg = mayLoseDetail && !hasTransparency(image);
    QByteArray bytes;
    QBuffer buffer(&bytes);
    requireHeadroom();
    // For PNG, the quality only trades time against size.
    if (!image.save(&buffer, asJpeg ? "jpg" : "png", asJpeg ? 90 : 70))
        throw std::bad_alloc();
    bytes.squeeze();
    return bytes;
}

QStringList imageNameFilters()
{
    QStringList filters;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        filters << "*." + QString::fromLatin1(format);
    return filters;
}

QStringList imagesIn(const QStringList& filesAndFolders)
{
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    QStringList paths;
    for (const QString& path : filesAndFolders) {
        if (!QFileInfo(path).isDir()) {
            paths << path;
            continue;
        }
        const QDir folder(path);
        QStringList names = folder.entryList(imageNameFilters(), QDir::Files);
        std::sort(names.begin(), names.end(), order);
        for (const QString& name : names)
            paths << folder.filePath(name);
    }
    return paths;
}

} // namespace cubewright
