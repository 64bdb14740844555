#include "core/picture/net.h"

#include "core/picture/image_memory.h"
#include "core/picture/tiles.h"
#include "core/puzzle/outline.h"

#include <QPainter>
#include <QScopeGuard>
#include <algorithm>

namespace cubewright {
namespace {

/// In stickers.
constexpr double tileInset = 0.055;
constexpr double tileRadius = 0.14;
constexpr double plasticRim = 0.033;
constexpr double plasticRadius = 0.2;

QImage imageOf(const FacetImages& facets, int facet)
{
    return facet < std::ssize(facets) ? facets[facet] : QImage();
}

/// One pixel a sticker, for a puzzle whose stickers are all squares.
void paintMosaics(QPainter& painter, const NetLayout& layout, const Palette& palette,
                  const FacetImages& facets)
{
    const PuzzleShape& shape = layout.state().shape();
    std::vector<QRgb> colours;
    std::vector<QImage> mosaics;
    for (int facet = 0; facet < std::ssize(shape.facets); ++facet) {
        const QSize grid = shape.facets[facet].outline.boundingRect().size().toSize();
        QImage& mosaic = mosaics.emplace_back(blankImage(grid, QImage::Format_RGB32, Qt::black));
        const std::span pixels(reinterpret_cast<QRgb*>(mosaic.bits()), shape.facets[facet].stickerCount);
        for (int sticker = shape.facets[facet].firstSticker; QRgb& pixel : pixels)
            pixel = palette.colourOf(sticker++, facet);
        QPainter(&mosaic).drawImage(QRectF(0, 0, shape.facetSpan(), shape.facetSpan()),
                                    imageOf(facets, facet));
        colours.insert(colours.end(), pixels.begin(), pixels.end());
    }
    const QTransform device = painter.transform();
    for (int facet = 0, position = 0; QImage& mosaic : mosaics) {
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(mosaic.bits()), shape.facets[facet].stickerCount))
            pixel = colours[layout.state().stickerAt(position++)];
        painter.setTransform(layout.facetTransform(facet++) * device);
        painter.drawImage(QPointF(), mosaic);
    }
}

void paintTiles(QPainter& painter, const NetLayout& layout, const Palette& palette, const FacetImages& facets)
{
    const PuzzleShape& shape = layout.state().shape();
    const double span = shape.facetSpan();
    TileCutter cutter(tileInset * layout.stickerPitch(), tileRadius * layout.stickerPitch());
    for (int position = 0; position < shape.stickerCount(); ++position) {
        const int sticker = layout.state().stickerAt(position);
        const int facet = shape.facetOf(sticker);
        const QPainterPath tile = cutter.tileOf(layout.outlineAt(position));
        painter.setBrush(QColor(palette.colourOf(sticker, facet)));
        painter.drawPath(tile);
        if (const QImage image = imageOf(facets, facet); !image.isNull()) {
            QBrush picture(image);
            picture.setTransform(QTransform::fromScale(span / image.width(), span / image.height()) *
                                 layout.transformAt(position));
            paintPictureOn(painter, tile, picture);
        }
    }
}

void paintPlastic(QPainter& painter, const NetLayout& layout)
{
    const PuzzleShape& shape = layout.state().shape();
    const double pitch = layout.stickerPitch();
    TileCutter cutter(-plasticRim * pitch, (shape.changesShape ? plasticRim : plasticRadius) * pitch);
    painter.setBrush(QColor(plasticColour));
    for (int index = 0; index < (shape.changesShape ? shape.stickerCount() : std::ssize(shape.facets));
         ++index)
        painter.drawPath(
            cutter.tileOf(shape.changesShape ? layout.outlineAt(index) : layout.facetOutline(index)));
}

} // namespace

NetLayout::NetLayout(const PuzzleState& state, const QRectF& bounds) : m_state(state)
{
    const QRectF net = state.shape().netBounds;
    const double pitch =
        std::max(std::min(bounds.width() / net.width(), bounds.height() / net.height()), 0.1);
    m_fit.translate(bounds.center().x(), bounds.center().y())
        .scale(pitch, pitch)
        .translate(-net.center().x(), -net.center().y());
}

QPolygonF NetLayout::facetOutline(int facet) const
{
    return facetTransform(facet).map(m_state.shape().facets[facet].outline);
}

QPolygonF NetLayout::outlineAt(int position) const
{
    const PuzzleShape& shape = m_state.shape();
    if (shape.changesShape)
        return transformAt(position).map(shape.sticker(m_state.stickerAt(position)).outline);
    const StickerShape place = shape.sticker(position);
    return facetTransform(place.facet).map(place.outline);
}

QPointF NetLayout::middleAt(int position) const
{
    return middleOf(outlineAt(position));
}

std::optional<int> NetLayout::positionAt(QPointF point) const
{
    const PuzzleShape& shape = m_state.shape();
    for (int facet = 0; facet < std::ssize(shape.facets); ++facet) {
        if (!shape.changesShape && clearanceOf(facetOutline(facet), point) < 0)
            continue;
        const Facet& side = shape.facets[facet];
        if (const std::optional<QSize> grid = shape.changesShape ? std::nullopt : gridOf(shape, facet)) {
            const QPointF cell = facetTransform(facet).inverted().map(point);
            return side.firstSticker + std::min(static_cast<int>(cell.x()), grid->width() - 1) +
                   std::min(static_cast<int>(cell.y()), grid->height() - 1) * grid->width();
        }
        for (const int position : shape.stickersOn(facet)) {
            if (clearanceOf(outlineAt(position), point) > -1e-3)
                return position;
        }
    }
    return std::nullopt;
}

std::optional<int> NetLayout::positionBeside(int position, QPointF direction) const
{
    const QPointF from = middleAt(position);
    std::optional<int> best;
    double leastCost = std::numeric_limits<double>::max();
    for (int other = 0; other < m_state.shape().stickerCount(); ++other) {
        const QPointF way = middleAt(other) - from;
        const double along = QPointF::dotProduct(way, direction);
        const double aside = way.x() * direction.y() - way.y() * direction.x();
        if (std::abs(aside) >= 1.1 * along)
            continue;
        // Of two that lie alike, each arrow takes the one on its left, so that none is left out.
        const double cost = std::hypot(along, aside) * (1 + (aside > 0 ? 0.25 : -0.26) * aside / along);
        if (cost < leastCost) {
            best = other;
            leastCost = cost;
        }
    }
    return best;
}

void paintPictureOn(QPainter& painter, const QPainterPath& tile, const QBrush& picture)
{
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toPixels = QTransform::fromScale(ratio, ratio);
    const QRect pixels = toPixels.mapRect(tile.boundingRect()).toAlignedRect();
    if (pixels.isEmpty())
        return;
    QImage image = blankImage(pixels.size(), QImage::Format_ARGB32_Premultiplied, Qt::transparent);
    QPainter cutter(&image);
    cutter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    cutter.setTransform(toPixels * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
    cutter.fillPath(tile, picture);
    cutter.end();
    // For SVG output, which encodes each tile.
    requireHeadroom();
    painter.drawImage(toPixels.inverted().mapRect(QRectF(pixels)), image);
}

bool paintNet(QPainter& painter, const NetLayout& layout, const Palette& palette, const FacetImages& facets)
{
    const PuzzleShape& shape = layout.state().shape();
    const double pitch = layout.stickerPitch();
    const bool isMosaic =
        pitch < NetLayout::smallestDetailedPitch && !shape.changesShape && hasSquareStickers(shape);
    painter.save();
    const QScopeGuard restore([&] { painter.restore(); });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isMosaic || pitch < 1);
    painter.setPen(Qt::NoPen);
    try {
        paintPlastic(painter, layout);
        (isMosaic ? paintMosaics : paintTiles)(painter, layout, palette, facets);
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

} // namespace cubewright
