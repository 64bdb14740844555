#include "core/camera/plugin/frame_image.h"

#include <QBuffer>
#include <QImageReader>
#include <QScopeGuard>
#include <algorithm>
#include <array>
#include <optional>

// QVideoFrame::toImage() starts OpenGL in each thread that calls it, crashes without a display, and converts
// four times the pixels that are needed.

namespace cubewright {
namespace {

/// Where the samples of Y, U or V lie. Of a 16-bit sample, only the high byte is read.
struct Channel {
    int plane = 0;
    int offset = 0;
    int step = 1;
    /// 1 where two pixels share a sample, across or down.
    int across = 0;
    int down = 0;
};

std::optional<std::array<Channel, 3>> channelsOf(QVideoFrameFormat::PixelFormat format)
{
    using enum QVideoFrameFormat::PixelFormat;
    using Channels = std::array<Channel, 3>;
    switch (format) {
    case Format_YUV420P: return Channels{{{}, {1, 0, 1, 1, 1}, {2, 0, 1, 1, 1}}};
    case Format_YV12: return Channels{{{}, {2, 0, 1, 1, 1}, {1, 0, 1, 1, 1}}};
    case Format_YUV422P: return Channels{{{}, {1, 0, 1, 1, 0}, {2, 0, 1, 1, 0}}};
    case Format_NV12: return Channels{{{}, {1, 0, 2, 1, 1}, {1, 1, 2, 1, 1}}};
    case Format_NV21: return Channels{{{}, {1, 1, 2, 1, 1}, {1, 0, 2, 1, 1}}};
    case Format_YUYV: return Channels{{{0, 0, 2}, {0, 1, 4, 1}, {0, 3, 4, 1}}};
    case Format_UYVY: return Channels{{{0, 1, 2}, {0, 0, 4, 1}, {0, 2, 4, 1}}};
    case Format_P010:
    case Format_P016: return Channels{{{0, 1, 2}, {1, 1, 4, 1, 1}, {1, 3, 4, 1, 1}}};
    case Format_YUV420P10: return Channels{{{0, 0, 2}, {1, 0, 2, 1, 1}, {2, 0, 2, 1, 1}}};
    default: return std::nullopt;
    }
}

QImage fromYuv(const QVideoFrame& frame, const std::array<Channel, 3>& channels, int reduction)
{
    const bool isTenBits = frame.pixelFormat() == QVideoFrameFormat::Format_YUV420P10;
    const bool isFullRange = frame.surfaceFormat().colorRange() == QVideoFrameFormat::ColorRange_Full;
    const bool isHighDefinition = frame.surfaceFormat().colorSpace() == QVideoFrameFormat::ColorSpace_BT709;
    // In 256ths: of V in red, of U and V in green, and of U in blue.
    const std::array shares =
        isHighDefinition ? std::array{403, 48, 120, 475} : std::array{359, 88, 183, 454};
    const int black = isFullRange ? 0 : 16;
    const int gain = isFullRange ? 256 : 295;

    QImage image(frame.width() / reduction, frame.height() / reduction, QImage::Format_RGB888);
    std::array<std::vector<int>, 4> lines;
    const auto readLine = [&](const Channel& channel, qsizetype y, int shift, std::vector<int>& line) {
        const uchar* first = frame.bits(channel.plane) +
                             (y >> channel.down) * frame.bytesPerLine(channel.plane) + channel.offset;
        line.resize(image.width());
        for (qsizetype x = shift; int& level : line) {
            const uchar* sample = first + (x >> channel.across) * channel.step;
            level = isTenBits ? (sample[0] >> 2) + (sample[1] << 6) : sample[0];
            x += reduction;
        }
    };
    const int next = reduction / 2;
    for (int row = 0, y = 0; row < image.height(); ++row, y += reduction) {
        readLine(channels[0], y, 0, lines[0]);
        readLine(channels[0], y + next, next, lines[1]);
        readLine(channels[1], y, 0, lines[2]);
        readLine(channels[2], y, 0, lines[3]);
        uchar* pixel = image.scanLine(row);
        for (std::size_t x = 0; x < lines[0].size(); ++x) {
            const int luma = 128 * (lines[0][x] + lines[1][x]) - 256 * black;
            const auto put = [&](int chroma) {
                *pixel++ = static_cast<uchar>(std::clamp((luma + chroma) * gain >> 16, 0, 255));
            };
            const int u = lines[2][x] - 128;
            const int v = lines[3][x] - 128;
            put(shares[0] * v);
            put(-shares[1] * u - shares[2] * v);
            put(shares[3] * u);
        }
    }
    return image;
}

} // namespace

QImage imageOf(QVideoFrame frame, int length)
{
    if (!frame.map(QVideoFrame::ReadOnly))
        return {};
    const QScopeGuard unmap([&] { frame.unmap(); });
    const int reduction = std::max(std::max(frame.width(), frame.height()) / length, 1);
    if (const auto channels = channelsOf(frame.pixelFormat()))
        return fromYuv(frame, *channels, reduction);
    if (frame.pixelFormat() == QVideoFrameFormat::Format_Jpeg) {
        QBuffer bytes;
        bytes.setData(reinterpret_cast<const char*>(frame.bits(0)), frame.mappedBytes(0));
        QImageReader reader(&bytes, "jpg");
        reader.setScaledSize(frame.size() / reduction);
        return reader.read();
    }
    return QImage(frame.bits(0), frame.width(), frame.height(), frame.bytesPerLine(0),
                  QVideoFrameFormat::imageFormatFromPixelFormat(frame.pixelFormat()))
        .copy();
}

} // namespace cubewright
