#include "core/diagram/turn_arrows.h"

#include "core/puzzle/outline.h"

#include <algorithm>
#include <numbers>

namespace cubewright {
namespace {

/// The least and the most of some points along a direction.
std::pair<float, float> rangeOf(const Facet& facet, const QPolygonF& outline, QVector3D direction)
{
    const auto along = [&](QPointF point) { return QVector3D::dotProduct(facet.toSpace(point), direction); };
    const auto [least, most] = std::ranges::minmax(outline, {}, along);
    return {along(least), along(most)};
}

} // namespace

QPolygonF stripOf(const Facet& facet, QVector3D axis, float top, float bottom)
{
    const QPointF slope(QVector3D::dotProduct(facet.right, axis), QVector3D::dotProduct(facet.down, axis));
    const float atOrigin = QVector3D::dotProduct(facet.origin, axis);
    return clippedOutline(clippedOutline(insetOutline(facet.outline, 0.035), slope, top - atOrigin), -slope,
                          atOrigin - bottom);
}

std::vector<TurnArrow> turnArrowsOn(const PuzzleShape& shape, const Facet& facet, Twist twist)
{
    const QVector3D axis = shape.axes[twist.axis].direction;
    const auto [top, bottom] = shape.boundsOf(twist);
    const QVector3D across = QVector3D::crossProduct(facet.normal(), axis);
    const QPolygonF strip = stripOf(facet, axis, top, bottom);
    if (across.length() < 0.01F || strip.isEmpty())
        return {};
    const QVector3D along = across.normalized() * (twist.steps > 0 ? 1 : -1);
    const float extent = extentOf(shape);

    // One arrow for each third of the facet that moves, each along the middle of its own share.
    const auto [low, high] = rangeOf(facet, strip, axis);
    const int count =
        std::clamp(qRound(3 * (high - low) / extent), 1, std::max(twist.last - twist.first + 1, 1));
    const float share = (high - low) / static_cast<float>(count);
    std::vector<TurnArrow> arrows;
    for (int index = 0; index < count; ++index) {
        const float depth = low + (static_cast<float>(index) + 0.5F) * share;
        const QPolygonF path = stripOf(facet, axis, depth + 0.011F * extent, depth - 0.011F * extent);
        const auto [start, end] = rangeOf(facet, path, along);
        arrows.push_back(
            {facet.toSpace(middleOf(path)), along,
             std::min(std::clamp(share, 0.13F * extent, 0.22F * extent), 0.22F * (end - start))});
    }
    return arrows;
}

float extentOf(const PuzzleShape& shape)
{
    return 2 * shape.radius() / std::numbers::sqrt3_v<float>;
}

} // namespace cubewright
