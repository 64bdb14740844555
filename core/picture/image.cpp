#include "core/picture/image.h"

#include "core/picture/image_memory.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>
#include <algorithm>

namespace cubewright {
namespace {

bool hasTransparency(const QImage& image)
{
    if (!image.hasAlphaChannel())
        return false;
    const QImage pixels = allocated(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    const auto* first = reinterpret_cast<const QRgb*>(pixels.constBits());
    return std::any_of(first, first + pixels.sizeInBytes() / 4,
                       [](QRgb pixel) { return qAlpha(pixel) < 255; });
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

ImagePointer restoreImage(const QByteArray& bytes)
{
    const bool isPng = bytes.startsWith("\x89PNG");
    const char* const format = isPng ? "png" : "jpg";
    // Or a good image could seem damaged.
    requireHeadroom();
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

} // namespace cubewright
