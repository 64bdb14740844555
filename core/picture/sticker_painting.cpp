#include "core/picture/sticker_painting.h"

#include "core/picture/caption.h"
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

/// The outlines, in its frame, of the stickers that share a sticker's picture.
std::vector<QPolygonF> outlinesSharing(const Artwork& artwork, int sticker)
{
    const PuzzleShape& shape = artwork.shape();
    const PicturePointer picture = artwork.at(sticker);
    std::vector<QPolygonF> outlines;
    for (const int each :
         picture->block.isEmpty() ? std::vector{sticker} : shape.stickersOn(shape.facetOf(sticker))) {
        if (artwork.at(each) != picture)
            continue;
        const QPolygonF outline = shape.sticker(each).outline;
        outlines.push_back(picture->frameToFacet(outline).inverted().map(outline));
    }
    return outlines;
}

} // namespace

bool StickerPainter::paintPicture(QPainter& painter, int sticker)
{
    const bool isWhole = paintImageOf(painter, sticker);
    paintCaptionOf(painter, sticker);
    return isWhole;
}

bool StickerPainter::paintImageOf(QPainter& painter, int sticker)
{
    const Picture& picture = *m_look.artwork.at(sticker);
    if (const ImagePointer& image = picture.image) {
        painter.save();
        painter.setTransform(picture.imageToFrame(), true);
        const double scale = std::sqrt(std::abs(painter.deviceTransform().determinant()));
        const QImage pixels = m_cache.decoded(*image, scale);
        painter.drawImage(QRectF({}, image->size.toSizeF()), pixels);
        painter.restore();
        if (pixels.isNull())
            return false;
    }
    return true;
}

void StickerPainter::paintCaptionOf(QPainter& painter, int sticker)
{
    const Picture& picture = *m_look.artwork.at(sticker);
    if (picture.caption.isEmpty())
        return;
    const PuzzleShape& shape = m_look.artwork.shape();
    const auto [piece, facet, outline] = shape.sticker(sticker);
    auto& [setFor, ink] = m_captions[&picture];
    if (setFor.isEmpty() || (picture.block.isEmpty() && !isTranslateOf(outline, setFor))) {
        setFor = outline;
        ink = layOutCaption(picture, outlinesSharing(m_look.artwork, sticker),
                            picture.shownPart(outline, shape.facets[facet].outline));
    }
    paintCaption(painter, ink, picture, m_look.palette[facet]);
}

void StickerPainter::paintSticker(QPainter& painter, int sticker, const QPolygonF& area)
{
    const PuzzleShape& shape = m_look.artwork.shape();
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
    const QColor colour(m_look.palette[facet]);
    isRectangle ? painter.fillRect(bounds, colour) : painter.fillPath(path, colour);
    if (const PicturePointer picture = m_look.artwork.at(sticker)) {
        painter.save();
        const QScopeGuard restore([&] { painter.restore(); });
        isRectangle ? painter.setClipRect(bounds, Qt::IntersectClip)
                    : painter.setClipPath(path, Qt::IntersectClip);
        painter.setTransform(picture->frameToFacet(outline) * fromFacet, true);
        if (!paintPicture(painter, sticker))
            throw std::bad_alloc();
    } else if (m_look.palette.symbols) {
        paintSymbol(painter, m_look.palette, facet, symbolPlace(outline) * fromFacet);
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
    StickerPainter pictures(look, cache);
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
                whole = render(picture->frameSize() * zoom, [&](QPainter& frame) {
                    frame.scale(zoom, zoom);
                    if (!pictures.paintPicture(frame, sticker))
                        throw std::bad_alloc();
                });
            }
            fill(outline, whole, QTransform::fromTranslate(place.dx(), place.dy()));
        }
    }
    painter.end();
    return image;
}

QImage renderOpaqueFacet(const Look& look, int facet, int pixels, ImageCache& cache)
{
    const double span = look.artwork.shape().facetSpan();
    const QImage over = renderFacet(look, facet, std::max(qRound(pixels / span), 2), cache);
    if (over.isNull())
        return {};
    QImage image = blankImage(over.size(), QImage::Format_RGB32, QColor(look.palette[facet]));
    QPainter(&image).drawImage(0, 0, over);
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
