#include "core/picture/tiles.h"

#include "core/puzzle/outline.h"

#include <QLineF>
#include <QtMath>
#include <numbers>

namespace cubewright {
namespace {

bool isNear(QPointF point, QPointF other)
{
    return (point - other).manhattanLength() < 1e-3;
}

QPainterPath roundedPath(const QPolygonF& outline, double radius)
{
    QPainterPath path;
    const QPolygonF ends = roundedOutline(outline, radius, 1);
    if (radius <= 0)
        path.addPolygon(outline);
    for (qsizetype index = 0; radius > 0 && index < outline.size(); ++index) {
        // A corner that is sharper than a triangle's gives up no more of its length than that.
        const QPointF corner = outline[index];
        const double share =
            std::min(1.0, std::numbers::sqrt3 * radius / QLineF(corner, ends[2 * index]).length());
        const QLineF in(corner + (ends[2 * index] - corner) * share, corner);
        const QLineF out(corner, corner + (ends[2 * index + 1] - corner) * share);
        const double turn = qDegreesToRadians(std::remainder(in.angleTo(out), 360.0));
        // The cubic that is nearest to an arc.
        const double pull = 2.0 / 3 * (1 - std::pow(std::tan(turn / 4), 2));
        index == 0 ? path.moveTo(in.p1()) : path.lineTo(in.p1());
        path.cubicTo(in.pointAt(pull), out.pointAt(1 - pull), out.p2());
    }
    path.closeSubpath();
    return path;
}

} // namespace

std::optional<QSize> gridOf(const PuzzleShape& shape, int facet)
{
    const Facet& side = shape.facets[facet];
    const QSize grid = side.outline.boundingRect().size().toSize();
    const auto isSquare = [&](int column, int row) {
        const QPolygonF outline = shape.sticker(side.firstSticker + row * grid.width() + column).outline;
        const QRectF bounds = outline.boundingRect();
        return outline.size() == 4 && isNear(bounds.topLeft(), QPoint(column, row)) &&
               isNear(bounds.bottomRight(), QPoint(column + 1, row + 1));
    };
    bool isGrid = side.stickerCount == grid.width() * grid.height();
    for (int step = 0; isGrid && step < std::max(grid.width(), grid.height()); ++step)
        isGrid = isSquare(step % grid.width(), step % grid.height());
    return isGrid ? std::optional(grid) : std::nullopt;
}

bool hasSquareStickers(const PuzzleShape& shape)
{
    return std::ranges::all_of(shape.facets, [&](const Facet& facet) {
        return gridOf(shape, shape.facetOf(facet.firstSticker)).has_value();
    });
}

double TileCutter::insetOf(const QPolygonF& outline) const
{
    return std::min(m_inset, m_mostShare * clearanceOf(outline, middleOf(outline)));
}

QPainterPath TileCutter::tileOf(const QPolygonF& outline)
{
    if (!isTranslateOf(outline, m_outline)) {
        m_outline = outline;
        m_tile = roundedPath(insetOutline(outline, insetOf(outline)), m_radius);
    }
    return m_tile.translated(outline.front() - m_outline.front());
}

bool isTranslateOf(const QPolygonF& outline, const QPolygonF& other)
{
    return std::ranges::equal(outline, other, [&](QPointF corner, QPointF otherCorner) {
        return isNear(corner - outline.front(), otherCorner - other.front());
    });
}

} // namespace cubewright
