#include "core/picture/image_import.h"

#include "core/picture/image_memory.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QLibrary>
#include <QMimeDatabase>
#include <algorithm>

namespace cubewright {
namespace {

/// Lets Qt find the HEIC plug-in.
void addPluginFolder()
{
    QCoreApplication::addLibraryPath(pluginFolder());
}
Q_COREAPP_STARTUP_FUNCTION(addPluginFolder)

/// The name of the format that a file holds, whatever it is called. Empty if that is not an image format.
QByteArray formatOf(QFile& file)
{
    // Qt takes any XML for SVG, and misses an SVG that begins with a document type.
    const QByteArray format = QImageReader(&file).format();
    file.reset();
    if (!format.isEmpty() && !format.startsWith("svg"))
        return format == "jpg" ? "jpeg" : format == "tif" ? "tiff" : format;
    if (file.peek(1024).contains("<svg"))
        return "svg";
    const QString type = QMimeDatabase().mimeTypeForFileNameAndData(file.fileName(), &file).name();
    file.reset();
    return type.startsWith("image/svg") ? "svg" : "";
}

Result<ImportedPixels> readPixels(const QString& path, int length, int drawingLength)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    const QByteArray format = formatOf(file);
    if (format.isEmpty()) {
        // A format also seems unknown if there was no room for its plug-in.
        requireHeadroom(libraryHeadroom);
        return failure(QCoreApplication::translate("Image", "it is in no known image format"));
    }
    const bool isDrawing = format == "svg";
    QLibrary plugin(pluginFolder() + (isDrawing ? "/svg_reader" : "/raster_reader"));
    const auto read = reinterpret_cast<ReadImage*>(plugin.resolve("readImage"));
    if (read == nullptr)
        return failure(plugin.errorString());
    Result<ImportedPixels> pixels;
    read(file, format, isDrawing ? drawingLength : length, pixels);
    return pixels;
}

/// The same pixels without the text, profile and resolution that a QImage carries into files. Does not own
/// them.
QImage barePixels(const QImage& image)
{
    return {image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format()};
}

bool holdsImage(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && !formatOf(file).isEmpty();
}

Result<ImportedPixels> importPixels(const QString& path, int length, int drawingLength)
{
    Result<ImportedPixels> pixels = readPixels(path, length, drawingLength);
    if (!pixels) {
        return failure(QCoreApplication::translate("Image", "Cannot read the image “%1”: %2.")
                           .arg(QDir::toNativeSeparators(path), pixels.error()));
    }
    QImage& image = pixels->image;
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    image = allocated(image);
    return pixels;
}

} // namespace

Result<QImage> readImageFile(const QString& path, int length)
{
    return importPixels(path, length, length).transform([](const ImportedPixels& pixels) {
        return pixels.image;
    });
}

Result<ImagePointer> importImage(const QString& path, int drawingLength)
{
    const Result<ImportedPixels> pixels = importPixels(path, maxImageLength, drawingLength);
    if (!pixels)
        return failure(pixels.error());
    ImagePointer stored = restoreImage(encodeImage(barePixels(pixels->image), pixels->isPhoto));
    if (!stored)
        throw std::bad_alloc();
    return stored;
}

QStringList imageNameFilters()
{
    QStringList filters{"*.jfif", "*.jpe", "*.hif"};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        filters << "*." + QString::fromLatin1(format);
    return filters;
}

FoundImages findImages(const QStringList& filesAndFolders)
{
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    FoundImages found;
    for (const QString& path : filesAndFolders) {
        if (!QFileInfo(path).isDir()) {
            found.images << path;
            continue;
        }
        const QDir folder(path);
        // These are taken unopened, so that a damaged one is reported with its cause.
        const QStringList named = folder.entryList(imageNameFilters(), QDir::Files);
        const QSet<QString> isNamed(named.begin(), named.end());
        QStringList names = folder.entryList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
        std::sort(names.begin(), names.end(), order);
        for (const QString& name : names) {
            const QString entry = folder.filePath(name);
            (isNamed.contains(name) || holdsImage(entry) ? found.images : found.others) << entry;
        }
    }
    return found;
}

QStringList imagesIn(const QStringList& filesAndFolders)
{
    return findImages(filesAndFolders).images;
}

} // namespace cubewright
