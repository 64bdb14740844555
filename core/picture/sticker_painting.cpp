#include "core/picture/sticker_painting.h"

#include "core/picture/image_memory.h"
#include "core/picture/symbols.h"
#include "core/picture/tiles.h"
#include "core/puzzle/outline.h"

#include <QPainter>
#include <QPainterPath>
#include <QScopeGuard>
#include <QtConcurrentMap>
#include <cmath>

namespace cubewright {
namespace {

/// From a symbol's unit square to the largest circle around a sticker's middle.
QTransform symbolPlace(const QPolygonF& outline)
{
    const QPointF middle = middleOf(outline);
    const double length = 2 * clearanceOf(outline, middle);
    return QTransform::fromTranslate(middle.x(), middle.y()).scale(length, length).translate(-0.5, -0.5);
}

void paintSymbol(QPainter& painter, const Palette& palette, int facet, const QTransform& place = {})
{
    painter.fillPath(place.map(symbolOf(facet, static_cast<int>(palette.colours.size()))),
                     qGray(palette[facet]) > 110 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 230));
}

/// How far a box around a point can be scaled before it leaves a convex room.
double scaleWithin(const QPolygonF& room, QPointF middle, QSizeF box)
{
    double scale = std::numeric_limits<double>::max();
    for (QPointF from = room.back(); const QPointF to : room) {
        const QPointF normal(to.y() - from.y(), from.x() - to.x());
        scale =
            std::min(scale, 2 * std::abs(QPointF::dotProduct(to - middle, normal)) /
                                (std::abs(normal.x()) * box.width() + std::abs(normal.y()) * box.height()));
        from = to;
    }
    return clearanceOf(room, middle) > 0 ? scale : 0;
}

/// White with a dark edge, which can be read on any colour or photo.
void paintCaption(QPainter& painter, const Picture& picture, const QPolygonF& shownPart)
{
    QFont font;
    font.setPixelSize(100);
    font.setBold(true);
    QPainterPath text;
    text.setFillRule(Qt::WindingFill);
    text.addText(0, 0, font, picture.caption);
    const QRectF ink = text.boundingRect();
    if (ink.isEmpty() || shownPart.isEmpty())
        return;

    const QRectF frame = shownPart.boundingRect();
    const QPointF centre = middleOf(shownPart);
    const QPolygonF room = insetOutline(shownPart, std::min(0.15, 0.3 * clearanceOf(shownPart, centre)));
    // Over an image it keeps to the bottom, as far as there is room, and otherwise to the middle.
    const double height = picture.image ? std::min(0.2 * frame.height(), 0.5) : 0.62 * frame.height();
    const auto scaleAt = [&](QPointF point) {
        return room.isEmpty()
                   ? 0
                   : std::min(scaleWithin(room, point, ink.size()), height / std::max(ink.height(), 80.0));
    };
    QPointF middle = picture.image ? QPointF(centre.x(), frame.bottom() - 0.14 - 0.6 * height) : centre;
    while (scaleAt(middle) < 0.75 * scaleAt(centre))
        middle += 0.1 * (centre - middle);
    const double scale = scaleAt(middle);
    painter.save();
    painter.translate(middle);
    painter.scale(scale, scale);
    painter.translate(-ink.center());
    painter.strokePath(text, QPen(QColor(20, 22, 28), 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(text, Qt::white);
    painter.restore();
}

void paintWholePicture(QPainter& painter, const Picture& picture, const QPolygonF& shownPart,
                       ImageCache& cache)
{
    if (!paintPicture(painter, picture, shownPart, cache))
        throw std::bad_alloc();
}

} // namespace

bool paintPicture(QPainter& painter, const Picture& picture, const QPolygonF& shownPart, ImageCache& cache)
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
        paintCaption(painter, picture, shownPart);
    return true;
}

void paintSticker(QPainter& painter, const Look& look, int sticker, const QPolygonF& area, ImageCache& cache)
{
    const PuzzleShape& shape = look.artwork.shape();
    const auto [piece, facet, outline] = shape.sticker(sticker);
    const QTransform fromFacet = QTransform::fromTranslate(-outline.front().x(), -outline.front().y());
    // A rectangle is far quicker to fill and to clip to.
    const QRectF bounds = area.boundingRect();
    const bool isRectangle = area.size() == 4 && std::ranges::all_of(area, [&](QPointF corner) {
                                 const QPointF arm = corner - bounds.center();
                                 return arm.manhattanLength() > (bounds.width() + bounds.height()) / 2 - 1e-4;
                             });
    QPainterPath path;
    path.addPolygon(area);
    const QColor colour(look.palette[facet]);
    isRectangle ? painter.fillRect(bounds, colour) : painter.fillPath(path, colour);
    if (const PicturePointer picture = look.artwork.at(sticker)) {
        painter.save();
        const QScopeGuard restore([&] { painter.restore(); });
        isRectangle ? painter.setClipRect(bounds, Qt::IntersectClip)
                    : painter.setClipPath(path, Qt::IntersectClip);
        painter.setTransform(picture->frameToFacet(outline) * fromFacet, true);
        paintWholePicture(painter, *picture, picture->shownPart(outline, shape.facets[facet].outline), cache);
    } else if (look.palette.symbols) {
        paintSymbol(painter, look.palette, facet, symbolPlace(outline) * fromFacet);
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
            const QTransform place = symbolPlace(shape.sticker(sticker).outline);
            fill(place.map(QPolygonF(QRectF(0.1, 0.1, 0.8, 0.8))), symbol, place);
        }
    }
    for (const auto& [stickers, picture] : look.artwork.placementsOn(facet)) {
        // One drawing serves a whole block, or a run of like stickers.
        QImage whole;
        QPolygonF drawnFor;
        for (const int sticker : stickers) {
            const QPolygonF outline = shape.sticker(sticker).outline;
            const QTransform place = picture->frameToFacet(outline);
            const double zoom = place.m11();
            if (whole.isNull() || (picture->block.isEmpty() && !isTranslateOf(outline, drawnFor))) {
                drawnFor = outline;
                whole = render(picture->frameSize() * zoom, [&, &picture = picture](QPainter& frame) {
                    frame.scale(zoom, zoom);
                    paintWholePicture(frame, *picture,
                                      picture->shownPart(outline, shape.facets[facet].outline), cache);
                });
            }
            fill(outline, whole, QTransform::fromTranslate(place.dx(), place.dy()));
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
