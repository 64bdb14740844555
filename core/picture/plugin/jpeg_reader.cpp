#include "core/picture/image_memory.h"
#include "core/picture/plugin/raster.h"

#include <QScopeGuard>
#include <array>
#include <bit>
#include <cstdio>
#include <jpeglib.h>
// This needs jpeglib.h before it.
#include <jerror.h>

namespace cubewright::raster {
namespace {

constexpr int exifMarker = JPEG_APP0 + 1;
constexpr int profileMarker = JPEG_APP0 + 2;

[[noreturn]] void fail(j_common_ptr decoder)
{
    if (decoder->err->msg_code == JERR_OUT_OF_MEMORY)
        throw std::bad_alloc();
    std::array<char, JMSG_LENGTH_MAX> message{};
    decoder->err->format_message(decoder, message.data());
    throw Unreadable{QString::fromLatin1(message.data())};
}

/// libjpeg only warns of missing data, and fills in grey.
void refuseGaps(j_common_ptr common, int /*level*/)
{
    const auto& decoder = *reinterpret_cast<j_decompress_ptr>(common);
    // A single Huffman scan has its own warning if it needs more, so it may lack the closing marker.
    const bool mayLackEnd = decoder.output_scanline < decoder.output_height && !decoder.progressive_mode &&
                            !decoder.arith_code && decoder.comps_in_scan == decoder.num_components;
    const int code = common->err->msg_code;
    if (code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC || (code == JWRN_JPEG_EOF && !mayLackEnd))
        throw cutOff();
}

QByteArray profileOf(jpeg_decompress_struct& decoder)
{
    JOCTET* bytes = nullptr;
    unsigned count = 0;
    jpeg_read_icc_profile(&decoder, &bytes, &count);
    const QScopeGuard release([&] { std::free(bytes); });
    return {reinterpret_cast<const char*>(bytes), count};
}

int orientationOf(const jpeg_decompress_struct& decoder)
{
    for (jpeg_saved_marker_ptr marker = decoder.marker_list; marker; marker = marker->next) {
        const QByteArrayView data(marker->data, marker->data_length);
        if (marker->marker == exifMarker && data.startsWith("Exif"))
            return orientationIn(data);
    }
    return 1;
}

} // namespace

Raster readJpeg(QFile& file, int length)
{
    const QByteArray bytes = file.readAll();
    jpeg_error_mgr errors{};
    jpeg_decompress_struct decoder{.err = jpeg_std_error(&errors)};
    errors.error_exit = fail;
    errors.emit_message = refuseGaps;
    const QScopeGuard destroy([&] { jpeg_destroy_decompress(&decoder); });
    jpeg_create_decompress(&decoder);
    jpeg_mem_src(&decoder, reinterpret_cast<const uchar*>(bytes.data()), bytes.size());
    for (const int marker : {exifMarker, profileMarker})
        jpeg_save_markers(&decoder, marker, 0xffff);
    jpeg_read_header(&decoder, TRUE);

    Raster raster{.isCmyk = decoder.out_color_space == JCS_CMYK,
                  .profile = profileOf(decoder),
                  .orientation = orientationOf(decoder),
                  .fullSize = checkedSize(decoder.image_width, decoder.image_height)};
    if (!raster.isCmyk)
        decoder.out_color_space = JCS_EXT_RGBA;
    const unsigned surplus = std::max(decoder.image_width, decoder.image_height) / length;
    decoder.scale_num = 1;
    decoder.scale_denom = std::bit_floor(std::clamp(surplus, 1U, 8U));
    jpeg_start_decompress(&decoder);

    const QSize size = checkedSize(decoder.output_width, decoder.output_height);
    raster.pixels = shrunk(size, length, [&](int count) {
        QImage rows = allocated(
            QImage(size.width(), count,
                   raster.isCmyk ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBX8888));
        for (int row = 0; row < count; ++row) {
            uchar* line = rows.scanLine(row);
            jpeg_read_scanlines(&decoder, &line, 1);
        }
        // Adobe's files hold the lack of each ink.
        if (raster.isCmyk && decoder.saw_Adobe_marker)
            std::transform(rows.bits(), rows.bits() + rows.sizeInBytes(), rows.bits(), std::bit_not<uchar>());
        return rows;
    });
    return raster;
}

} // namespace cubewright::raster
