#include "core/picture/sticker_painting.h"

#include "core/picture/image_memory.h"

#include <QPainter>
#include <QPainterPath>
#include <QScopeGuard>
#include <QtConcurrentMap>
#include <cmath>

namespace cubewright {
namespace {

/// Each symbol looks the same after a quarter turn, so that a solved face is even.
QPainterPath symbolOf(Face face)
{
    QPainterPath path;
    const auto addCross = [&path](double length, double width) {
        path.setFillRule(Qt::WindingFill);
        path.addRect(-length, -width, 2 * length, 2 * width);
        path.addRect(-width, -length, 2 * width, 2 * length);
    };
    switch (face) {
    case Face::U: path.addEllipse(QPointF(), 0.12, 0.12); [[fallthrough]];
    case Face::B: path.addEllipse(QPointF(), 0.2, 0.2); break;
    case Face::R:
    case Face::L: addCross(0.22, 0.055); break;
    case Face::F:
    case Face::D: path.addRect(-0.16, -0.16, 0.32, 0.32); break;
    }
    return QTransform::fromTranslate(0.5, 0.5).rotate(face == Face::L || face == Face::D ? 45 : 0).map(path);
}

void paintSymbol(QPainter& painter, const Palette& palette, Face face)
{
    painter.fillPath(symbolOf(face),
                     qGray(palette[face]) > 110 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 230));
}

/// White with a dark edge, which can be read on any colour or photo.
void paintCaption(QPainter& painter, const Picture& picture)
{
    QFont font;
    font.setPixelSize(100);
    font.setBold(true);
    QPainterPath text;
    text.setFillRule(Qt::WindingFill);
    text.addText(0, 0, font, picture.caption);
    const QRectF ink = text.boundingRect();
    if (ink.isEmpty())
        return;

    const QSizeF frame = picture.frameSize();
    // Over an image it keeps to the bottom row of stickers, and otherwise to the middle.
    const double height = picture.image ? std::min(0.2 * frame.height(), 0.5) : 0.62 * frame.height();
    const double scale = std::min((frame.width() - 0.3) / ink.width(), height / std::max(ink.height(), 80.0));
    const double middle = picture.image ? frame.height() - 0.14 - 0.6 * height : frame.height() / 2;
    painter.save();
    painter.translate(frame.width() / 2, middle);
    painter.scale(scale, scale);
    painter.translate(-ink.center());
    painter.strokePath(text, QPen(QColor(20, 22, 28), 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(text, Qt::white);
    painter.restore();
}

/// An image of a block of stickers, drawn by a painter whose unit is one sticker.
template <typename Paint>
QImage renderBlock(QSize stickers, int stickerPixels, Paint paint)
{
    QImage image = blankImage(stickers * stickerPixels, QImage::Format_ARGB32_Premultiplied, Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(stickerPixels, stickerPixels);
    paint(painter);
    painter.end();
    return image;
}

void paintWholePicture(QPainter& painter, const Picture& picture, ImageCache& cache)
{
    if (!paintPicture(painter, picture, cache))
        throw std::bad_alloc();
}

} // namespace

bool paintPicture(QPainter& painter, const Picture& picture, ImageCache& cache)
{
    if (const ImagePointer& image = picture.image) {
        painter.save();
        painter.setTransform(picture.imageToFrame(), true);
        const double scale = std::sqrt(std::abs(painter.deviceTransform().determinant()));
        const QImage pixels = cache.decoded(*image, scale);
        painter.drawImage(QRectF({}, image->size.toSizeF()), pixels);
        painter.restore();
        if (pixels.isNull())
            return false;
    }
    if (!picture.caption.isEmpty())
        paintCaption(painter, picture);
    return true;
}

void paintSticker(QPainter& painter, const Look& look, int sticker, const QRectF& area, ImageCache& cache)
{
    const int size = look.artwork.size();
    const Face face = faceOf(size, sticker);
    painter.fillRect(area, QColor(look.palette[face]));
    if (const PicturePointer picture = look.artwork.at(sticker)) {
        const QPoint cell = cellOf(size, sticker);
        painter.save();
        const QScopeGuard restore([&] { painter.restore(); });
        painter.setClipRect(area, Qt::IntersectClip);
        painter.translate(picture->frameAt(cell).topLeft() - cell);
        paintWholePicture(painter, *picture, cache);
    } else if (look.palette.symbols) {
        paintSymbol(painter, look.palette, face);
    }
}

QImage renderFace(const Look& look, Face face, int stickerPixels, ImageCache& cache)
{
    if (look.isPlain(face))
        return {};
    const int size = look.artwork.size();
    return renderBlock({size, size}, stickerPixels, [&](QPainter& painter) {
        painter.resetTransform();
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        if (look.palette.symbols) {
            const auto paint = [&](QPainter& tile) { paintSymbol(tile, look.palette, face); };
            painter.fillRect(painter.viewport(), QBrush(renderBlock({1, 1}, stickerPixels, paint)));
        }
        for (const auto& [stickers, picture] : look.artwork.placementsOn(face)) {
            const auto paint = [&, &picture = picture](QPainter& frame) {
                paintWholePicture(frame, *picture, cache);
            };
            const QImage whole = renderBlock(picture->frameSize(), stickerPixels, paint);
            for (const int sticker : stickers) {
                const QPoint cell = cellOf(size, sticker);
                const QPoint source = (cell - picture->frameAt(cell).topLeft()) * stickerPixels;
                painter.drawImage(cell * stickerPixels, whole,
                                  QRect(source, QSize(stickerPixels, stickerPixels)));
            }
        }
    });
}

FaceImages renderFaces(const Look& look, int stickerPixels, ImageCache& cache)
{
    FaceImages images;
    QtConcurrent::blockingMap(allFaces.begin(), allFaces.end(), [&](Face face) {
        images[indexOf(face)] = renderFace(look, face, stickerPixels, cache);
    });
    return images;
}

} // namespace cubewright
