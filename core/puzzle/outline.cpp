#include "core/puzzle/outline.h"

#include <QLineF>
#include <QtMath>
#include <numeric>

namespace cubewright {
namespace {

QPointF unit(QPointF vector)
{
    return vector / std::hypot(vector.x(), vector.y());
}

/// Calls `visit` with the outward unit normal of each edge, and the depth of its line along that.
template <typename Visit>
void forEachEdge(const QPolygonF& outline, const Visit& visit)
{
    const QPointF middle = middleOf(outline);
    for (QPointF from = outline.back(); const QPointF to : outline) {
        const QPointF normal = unit({to.y() - from.y(), from.x() - to.x()});
        const QPointF outward = QPointF::dotProduct(to - middle, normal) > 0 ? normal : -normal;
        visit(outward, QPointF::dotProduct(to, outward));
        from = to;
    }
}

} // namespace

QPointF middleOf(const QPolygonF& outline)
{
    return std::reduce(outline.begin(), outline.end()) / static_cast<double>(outline.size());
}

double clearanceOf(const QPolygonF& outline, QPointF point)
{
    double least = std::numeric_limits<double>::max();
    forEachEdge(outline, [&](QPointF normal, double depth) {
        least = std::min(least, depth - QPointF::dotProduct(point, normal));
    });
    return least;
}

QPolygonF clippedOutline(const QPolygonF& outline, QPointF normal, double depth)
{
    const auto heightOf = [&](QPointF point) {
        const double height = QPointF::dotProduct(point, normal) - depth;
        return std::abs(height) < 1e-6 ? 0 : height;
    };
    QPolygonF kept;
    for (QPointF from = outline.value(outline.size() - 1); const QPointF to : outline) {
        if (heightOf(from) * heightOf(to) < 0)
            kept << from + (to - from) * heightOf(from) / (heightOf(from) - heightOf(to));
        if (heightOf(to) <= 0)
            kept << to;
        from = to;
    }
    return kept.size() < 3 ? QPolygonF() : kept;
}

QPolygonF insetOutline(const QPolygonF& outline, double distance)
{
    // Scaled up until no edge lies inside its new place.
    const QPointF middle = middleOf(outline);
    const double growth = 1 + std::max(-distance, 0.0) / clearanceOf(outline, middle);
    QPolygonF result;
    for (const QPointF corner : outline)
        result << middle + (corner - middle) * growth;
    forEachEdge(outline, [&](QPointF normal, double depth) {
        result = clippedOutline(result, normal, depth - distance);
    });
    return result;
}

QPolygonF roundedOutline(const QPolygonF& outline, double radius, int segments)
{
    if (radius <= 0)
        return outline;
    QPolygonF result;
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const QPointF corner = outline[index];
        const QLineF back(corner, outline[(index + outline.size() - 1) % outline.size()]);
        const QLineF on(corner, outline[(index + 1) % outline.size()]);
        const double angle = std::remainder(back.angleTo(on), 360.0);
        const double half = qDegreesToRadians(std::abs(angle)) / 2;
        const double cut = std::min(radius / std::tan(half), 0.499 * std::min(back.length(), on.length()));
        const QPointF centre =
            corner + unit(unit(back.p2() - corner) + unit(on.p2() - corner)) * cut / std::cos(half);
        QLineF spoke(centre, back.pointAt(cut / back.length()));
        for (int step = 0; step <= segments; ++step) {
            result << spoke.p2();
            spoke.setAngle(spoke.angle() - std::copysign(180 - std::abs(angle), angle) / segments);
        }
    }
    return result;
}

} // namespace cubewright
