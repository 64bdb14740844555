#include "core/picture/sticker_painting.h"

#include "core/picture/image_memory.h"
#include "core/puzzle/outline.h"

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

void paintSymbol(QPainter& painter, const Palette& palette, int facet)
{
    painter.fillPath(symbolOf(allFaces[facet % 6]),
                     qGray(palette[facet]) > 110 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 230));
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
    const auto [piece, facet, outline] = look.artwork.shape().sticker(sticker);
    painter.fillRect(area, QColor(look.palette[facet]));
    if (const PicturePointer picture = look.artwork.at(sticker)) {
        painter.save();
        const QScopeGuard restore([&] { painter.restore(); });
        painter.setClipRect(area, Qt::IntersectClip);
        painter.translate(-outline.boundingRect().topLeft());
        painter.setTransform(picture->frameToFacet(outline), true);
        paintWholePicture(painter, *picture, cache);
    } else if (look.palette.symbols) {
        paintSymbol(painter, look.palette, facet);
    }
}

QImage renderFacet(const Look& look, int facet, int stickerPixels, ImageCache& cache)
{
    if (look.isPlain(facet))
        return {};
    const PuzzleShape& shape = look.artwork.shape();
    const int pixels = qRound(shape.facetSpan() * stickerPixels);
    const double scale = pixels / shape.facetSpan();
    const auto render = [scale](QSizeF size, const std::function<void(QPainter&)>& paint) {
        QImage image = blankImage(QSize(qCeil(size.width() * scale), qCeil(size.height() * scale)),
                                  QImage::Format_ARGB32_Premultiplied, Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.scale(scale, scale);
        paint(painter);
        painter.end();
        return image;
    };

    QImage image = blankImage({pixels, pixels}, QImage::Format_ARGB32_Premultiplied, Qt::transparent);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setPen(Qt::NoPen);
    const QTransform toPixels = QTransform::fromScale(scale, scale);
    const auto fill = [&](const QPolygonF& outline, const QImage& source, const QTransform& toFacet) {
        QBrush brush(source);
        brush.setTransform(toPixels.inverted() * toFacet * toPixels);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, brush.transform().isScaling());
        painter.setBrush(brush);
        painter.drawConvexPolygon(toPixels.map(outline));
    };
    if (look.palette.symbols) {
        const QImage symbol = render({1, 1}, [&](QPainter& tile) { paintSymbol(tile, look.palette, facet); });
        for (const int sticker : shape.stickersOn(facet)) {
            const QPolygonF outline = shape.sticker(sticker).outline;
            const QPointF middle = middleOf(outline);
            const double length = 2 * clearanceOf(outline, middle);
            const QTransform place =
                QTransform::fromTranslate(middle.x(), middle.y()).scale(length, length).translate(-0.5, -0.5);
            fill(place.map(QPolygonF(QRectF(0.1, 0.1, 0.8, 0.8))), symbol, place);
        }
    }
    for (const auto& [stickers, picture] : look.artwork.placementsOn(facet)) {
        const QImage whole = render(picture->frameSize(), [&, &picture = picture](QPainter& frame) {
            paintWholePicture(frame, *picture, cache);
        });
        for (const int sticker : stickers) {
            const QPolygonF outline = shape.sticker(sticker).outline;
            fill(outline, whole, picture->frameToFacet(outline));
        }
    }
    painter.end();
    return image;
}

FacetImages renderFacets(const Look& look, int stickerPixels, ImageCache& cache)
{
    const PuzzleShape& shape = look.artwork.shape();
    return QtConcurrent::blockingMapped<FacetImages>(shape.facets, [&](const Facet& facet) {
        return renderFacet(look, shape.facetOf(facet.firstSticker), stickerPixels, cache);
    });
}

} // namespace cubewright
