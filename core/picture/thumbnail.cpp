#include "core/picture/thumbnail.h"

#include "core/puzzle/outline.h"

#include <QPainter>

namespace cubewright {
namespace {

struct Patch {
    QPolygonF outline;
    QColor colour;
    /// Of its piece, towards the viewer.
    float depth = 0;
};

QColor lit(QRgb colour, QVector3D normal)
{
    const float light = QVector3D::dotProduct(normal, {-0.36F, 0.62F, 0.7F});
    return QColor(colour).darker(qRound(116 - 18 * light));
}

/// The sides of pieces that face the viewer, in the plane of the view with y downwards.
std::vector<Patch> patchesOf(const PuzzleState& state, const Palette& palette)
{
    const PuzzleShape& shape = state.shape();
    std::vector<Patch> patches;
    for (int index = 0; const QQuaternion& pose : state.poses()) {
        const QQuaternion toView = shape.homeView * pose;
        const Polyhedron piece = shape.piece(index++);
        for (const Polyhedron::Side& side : piece.sides) {
            const QVector3D normal = toView * side.normal;
            const bool hasSticker = side.tag != Polyhedron::inside;
            if (normal.z() < 0.02F || (!hasSticker && !shape.changesShape))
                continue;
            const auto add = [&](std::span<const QVector3D> corners, const QColor& colour) {
                Patch& patch = patches.emplace_back(Patch{{}, colour, (toView * piece.centre()).z()});
                for (const QVector3D corner : corners)
                    patch.outline << ((toView * corner) * QVector3D(1, -1, 0)).toPointF();
            };
            add(side.corners, QColor(plasticColour));
            if (!hasSticker)
                continue;
            const StickerShape sticker = shape.sticker(side.tag);
            const double gap = std::min(0.06, 0.2 * clearanceOf(sticker.outline, middleOf(sticker.outline)));
            std::vector<QVector3D> tile;
            for (const QPointF corner : roundedOutline(insetOutline(sticker.outline, gap), 0.1, 2))
                tile.push_back(shape.facets[sticker.facet].toSpace(corner));
            add(tile, lit(palette[sticker.facet], normal));
        }
    }
    // The far pieces first, and on each the plastic before the tiles.
    std::ranges::sort(patches, {}, [](const Patch& patch) {
        return std::pair(patch.depth, patch.colour != QColor(plasticColour));
    });
    return patches;
}

} // namespace

QImage thumbnailOf(const PuzzleState& state, const Palette& palette, int pixels)
{
    const std::vector<Patch> patches = patchesOf(state, palette);
    QRectF bounds;
    for (const Patch& patch : patches)
        bounds |= patch.outline.boundingRect();
    const double scale = 0.96 * pixels / std::max(bounds.width(), bounds.height());

    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    for (const Patch& patch : patches) {
        // Without an edge, the seams between pieces would let the ground through.
        const bool isPlastic = patch.colour == QColor(plasticColour);
        painter.setPen(isPlastic ? QPen(patch.colour, std::min(1 / scale, 0.06), Qt::SolidLine, Qt::RoundCap,
                                        Qt::RoundJoin)
                                 : QPen(Qt::NoPen));
        painter.setBrush(patch.colour);
        painter.drawConvexPolygon(patch.outline);
    }
    painter.end();
    return image;
}

} // namespace cubewright
