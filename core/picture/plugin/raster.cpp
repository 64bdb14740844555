#include "core/picture/plugin/raster.h"

#include "core/picture/image.h"
#include "core/picture/image_memory.h"

#include <QCoreApplication>
#include <cstring>
#include <libexif/exif-data.h>

namespace cubewright::raster {

Unreadable cutOff()
{
    return {QCoreApplication::translate("Image", "part of it is missing")};
}

QSize checkedSize(qint64 width, qint64 height)
{
    if (static_cast<double>(width) * static_cast<double>(height) > maxImageMegapixels * 1e6) {
        throw Unreadable{QCoreApplication::translate("Image", "it has more than the limit of %1 megapixels")
                             .arg(maxImageMegapixels)};
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

RowSource rowsOf(const QImage& image)
{
    return [image, next = 0](int count) mutable {
        return image.copy(0, std::exchange(next, next + count), image.width(), count)
            .convertToFormat(image.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    };
}

QImage shrunk(QSize size, int length, const RowSource& nextRows)
{
    if (std::max(size.width(), size.height()) <= length)
        return allocated(nextRows(size.height()));

    constexpr int bandRows = 64;
    const QSize target = size.scaled(length, length, Qt::KeepAspectRatio).expandedTo({1, 1});
    const auto sourceRow = [&](int row) { return qRound(1.0 * row * size.height() / target.height()); };
    QImage result;
    for (int top = 0; top < target.height(); top += bandRows) {
        const int bottom = std::min(top + bandRows, target.height());
        QImage band = nextRows(sourceRow(bottom) - sourceRow(top));
        // So that the colour of clear pixels does not run into their neighbours.
        if (band.hasAlphaChannel())
            band.convertTo(QImage::Format_RGBA8888_Premultiplied);
        band = allocated(
            allocated(band)
                .scaled(target.width(), bottom - top, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(band.format()));
        if (top == 0)
            result = allocated(QImage(target, band.format()));
        std::memcpy(result.scanLine(top), band.constBits(), band.sizeInBytes());
    }
    return result;
}

int orientationIn(QByteArrayView exif)
{
    // libexif wants the heading that JPEG has, and that other formats may leave out.
    const QByteArray heading("Exif\0\0", 6);
    const QByteArray bytes = exif.startsWith(heading) ? exif.toByteArray() : heading + exif.toByteArray();
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const uchar*>(bytes.data()),
                                static_cast<unsigned>(bytes.size())),
        exif_data_unref);
    if (!data)
        throw std::bad_alloc();
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    return entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 1;
}

} // namespace cubewright::raster
