#include "core/picture/image_memory.h"
#include "core/picture/plugin/raster.h"

#include <QColorSpace>
#include <QScopeGuard>
#include <png.h>

namespace cubewright::raster {
namespace {

[[noreturn]] void fail(png_structp /*decoder*/, const char* message)
{
    throw Unreadable{QString::fromLatin1(message)};
}

void ignoreWarning(png_structp /*decoder*/, const char* /*message*/) {}

void readBytes(png_structp decoder, png_bytep bytes, std::size_t count)
{
    const auto wanted = static_cast<qint64>(count);
    if (static_cast<QFile*>(png_get_io_ptr(decoder))->read(reinterpret_cast<char*>(bytes), wanted) != wanted)
        throw cutOff();
}

QByteArray profileOf(png_structp decoder, png_infop info)
{
    char* name = nullptr;
    int compression = 0;
    png_bytep bytes = nullptr;
    png_uint_32 count = 0;
    if (png_get_iCCP(decoder, info, &name, &compression, &bytes, &count))
        return {reinterpret_cast<const char*>(bytes), count};
    double encoding = 0;
    if (png_get_valid(decoder, info, PNG_INFO_sRGB) || !png_get_gAMA(decoder, info, &encoding))
        return {};

    // Programs write a gamma of 2.2 for sRGB.
    const auto gamma = static_cast<float>(1 / encoding);
    const auto curve = std::abs(gamma - 2.2F) < 0.03F ? QColorSpace::TransferFunction::SRgb
                                                      : QColorSpace::TransferFunction::Gamma;
    QPointF white;
    QPointF red;
    QPointF green;
    QPointF blue;
    if (png_get_cHRM(decoder, info, &white.rx(), &white.ry(), &red.rx(), &red.ry(), &green.rx(), &green.ry(),
                     &blue.rx(), &blue.ry()))
        return QColorSpace(white, red, green, blue, curve, gamma).iccProfile();
    return QColorSpace(QColorSpace::Primaries::SRgb, curve, gamma).iccProfile();
}

/// The EXIF data may follow the pixels.
int orientationOf(png_structp decoder, png_infop info)
{
    try {
        png_read_end(decoder, info);
    } catch (const Unreadable&) {
        // Every pixel is there.
    }
    png_bytep bytes = nullptr;
    png_uint_32 count = 0;
    return png_get_eXIf_1(decoder, info, &count, &bytes) ? orientationIn(QByteArrayView(bytes, count)) : 1;
}

} // namespace

Raster readPng(QFile& file, int length)
{
    requireHeadroom();
    png_structp decoder = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, ignoreWarning);
    png_infop info = png_create_info_struct(decoder);
    const QScopeGuard destroy([&] { png_destroy_read_struct(&decoder, &info, nullptr); });
    png_set_read_fn(decoder, &file, readBytes);
    png_read_info(decoder, info);

    const QSize size = checkedSize(png_get_image_width(decoder, info), png_get_image_height(decoder, info));
    const bool hasAlpha = (png_get_color_type(decoder, info) & PNG_COLOR_MASK_ALPHA) ||
                          png_get_valid(decoder, info, PNG_INFO_tRNS);
    Raster raster{.profile = profileOf(decoder, info), .fullSize = size};
    png_set_expand(decoder);
    png_set_scale_16(decoder);
    png_set_gray_to_rgb(decoder);
    png_set_add_alpha(decoder, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(decoder);
    png_read_update_info(decoder, info);

    const RowSource nextRows = [&](int count) {
        QImage rows = allocated(
            QImage(size.width(), count, hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888));
        for (int row = 0; row < passes * count; ++row)
            png_read_row(decoder, rows.scanLine(row % count), nullptr);
        return rows;
    };
    // Each pass of an interlaced image adds to all of it.
    raster.pixels = shrunk(size, length, passes == 1 ? nextRows : rowsOf(nextRows(size.height())));
    raster.orientation = orientationOf(decoder, info);
    return raster;
}

} // namespace cubewright::raster
