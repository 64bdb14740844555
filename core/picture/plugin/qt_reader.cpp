#include "core/picture/image.h"
#include "core/picture/image_memory.h"
#include "core/picture/plugin/raster.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QImageReader>
#include <QScopeGuard>
#include <webp/demux.h>

namespace cubewright::raster {
namespace {

/// Several of Qt's readers stop at the end of a cut file, and report success. This notes that they got there.
class WatchedFile final : public QIODevice {
public:
    explicit WatchedFile(QFile& file) : m_file(file) { open(ReadOnly | Unbuffered); }

    qint64 size() const override { return m_file.size(); }
    bool seek(qint64 position) override { return QIODevice::seek(position) && m_file.seek(position); }

    bool gaveTooLittle = false;
    bool gaveNothing = false;

private:
    qint64 readData(char* bytes, qint64 wanted) override
    {
        const qint64 count = m_file.read(bytes, wanted);
        gaveTooLittle |= count < wanted;
        gaveNothing |= count <= 0 && wanted > 0;
        return count;
    }

    qint64 writeData(const char* /*bytes*/, qint64 /*count*/) override { return -1; }

    QFile& m_file;
};

bool ranOut(const WatchedFile& file, const QByteArray& format)
{
    // GIF is read in blocks, but only while more is needed. The others ask for just what they need.
    if (format == "gif")
        return file.gaveNothing;
    return file.gaveTooLittle && QByteArrayList{"bmp", "ico", "tga", "tiff"}.contains(format);
}

int webpOrientation(QFile& file)
{
    file.reset();
    const QByteArray bytes = file.readAll();
    const WebPData data{reinterpret_cast<const uchar*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks(WebPDemux(&data), WebPDemuxDelete);
    WebPChunkIterator exif{};
    const QScopeGuard release([&] { WebPDemuxReleaseChunkIterator(&exif); });
    return chunks && WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &exif)
               ? orientationIn(QByteArrayView(exif.chunk.bytes, static_cast<qsizetype>(exif.chunk.size)))
               : 1;
}

} // namespace

Raster readWithQt(QFile& file, const QByteArray& format, int length)
{
    constexpr int mostBytesPerPixel = 16;
    [[maybe_unused]] static const bool limitRaised =
        (QImageReader::setAllocationLimit(mostBytesPerPixel * maxImageMegapixels), true);
    WatchedFile watched(file);
    QImageReader reader(&watched, format);
    reader.setAutoTransform(true);
    // A BMP's height is negative if its top row comes first.
    const QSize claimed = checkedSize(reader.size().width(), std::abs(qint64{reader.size().height()}));
    const qsizetype mostBytes = qsizetype{8} * std::abs(claimed.width() * claimed.height());
    // libheif waits for ever for a thread that it could not start.
    if (format == "heic")
        requireHeadroom(mostBytes + libraryHeadroom);
    watched.gaveTooLittle = watched.gaveNothing = false;
    const QImage image = reader.read();
    if (ranOut(watched, format))
        throw cutOff();
    if (image.isNull()) {
        // Qt has one error for damage and for a lack of memory.
        requireHeadroom(mostBytes);
        throw Unreadable{QCoreApplication::translate("Image", "it is damaged or incomplete")};
    }
    return {.pixels = shrunk(image.size(), length, rowsOf(image)),
            .profile = image.colorSpace().iccProfile(),
            .orientation = format == "webp" ? webpOrientation(file) : 1,
            .fullSize = image.size()};
}

} // namespace cubewright::raster
