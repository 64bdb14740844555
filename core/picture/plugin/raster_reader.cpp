#include "core/picture/image_import.h"
#include "core/picture/image_memory.h"
#include "core/picture/plugin/raster.h"

#include <QTransform>

using namespace cubewright;
using namespace cubewright::raster;

namespace {

QImage upright(const QImage& image, int orientation)
{
    // For each EXIF orientation from 2 on, whether to mirror, and then how many degrees to turn clockwise.
    constexpr std::array<std::pair<bool, int>, 7> cures{
        {{true, 0}, {false, 180}, {true, 180}, {true, 270}, {false, 90}, {true, 90}, {false, 270}}};
    if (orientation < 2 || orientation > 8)
        return image;
    const auto [mirrors, degrees] = cures[orientation - 2];
    return allocated(image.mirrored(mirrors, false).transformed(QTransform().rotate(degrees)));
}

} // namespace

extern "C" Q_DECL_EXPORT ReadImage readImage;

void readImage(QFile& file, const QByteArray& format, int length, Result<ImportedPixels>& result)
{
    try {
        Raster raster = format == "jpeg"   ? readJpeg(file, length)
                        : format == "png"  ? readPng(file, length)
                        : format == "tiff" ? readTiff(file, length)
                                           : readWithQt(file, format, length);
        const int orientation = raster.orientation;
        const bool isPhoto =
            format == "jpeg" || raster.fullSize.width() * raster.fullSize.height() > 1'000'000;
        result = ImportedPixels{upright(inSrgb(std::move(raster)), orientation), isPhoto};
    } catch (const Unreadable& unreadable) {
        result = failure(unreadable.cause);
    }
}
