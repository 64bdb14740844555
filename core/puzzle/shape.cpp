#include "core/puzzle/shape.h"

#include <algorithm>
#include <numeric>

namespace cubewright {

int TwistAxis::layerAt(QVector3D point) const
{
    const float depth = QVector3D::dotProduct(point, direction);
    return 1 + static_cast<int>(std::ranges::lower_bound(cuts, depth, std::greater()) - cuts.begin());
}

int PuzzleShape::facetOf(int sticker) const
{
    Q_ASSERT(0 <= sticker && sticker < stickerCount());
    return static_cast<int>(std::ranges::upper_bound(facets, sticker, {}, &Facet::firstSticker) -
                            facets.begin()) -
           1;
}

std::vector<int> PuzzleShape::stickersOn(int facet) const
{
    std::vector<int> stickers(facets[facet].stickerCount);
    std::iota(stickers.begin(), stickers.end(), facets[facet].firstSticker);
    return stickers;
}

float PuzzleShape::radius() const
{
    float result = 0;
    for (const Polyhedron::Side& side : solid.sides) {
        for (const QVector3D corner : side.corners)
            result = std::max(result, corner.length());
    }
    return result;
}

double PuzzleShape::facetSpan() const
{
    double span = 0;
    for (const Facet& facet : facets) {
        const QRectF bounds = facet.outline.boundingRect();
        span = std::max({span, bounds.right(), bounds.bottom()});
    }
    return span;
}

std::pair<float, float> PuzzleShape::boundsOf(Twist twist) const
{
    const std::vector<float>& cuts = axes[twist.axis].cuts;
    const float beyond = 2 * radius();
    return {twist.first > 1 ? cuts[twist.first - 2] : beyond,
            twist.last <= cuts.size() ? cuts[twist.last - 1] : -beyond};
}

std::optional<Twist> PuzzleShape::turnedBy(Twist layers, int steps) const
{
    const int whole = axes[layers.axis].stepsPerTurn;
    steps %= whole;
    if (steps == 0)
        return std::nullopt;
    return layers.by(2 * std::abs(steps) <= whole ? steps : steps > 0 ? steps - whole : steps + whole);
}

Twist PuzzleShape::carried(Twist twist, const QQuaternion& rotation) const
{
    const QVector3D direction = rotation * axes[twist.axis].direction;
    const auto nearest = std::ranges::max_element(
        axes, {}, [&](const TwistAxis& axis) { return QVector3D::dotProduct(axis.direction, direction); });
    twist.axis = static_cast<std::uint8_t>(nearest - axes.begin());
    return twist;
}

int PuzzleShape::moveCount(std::span<const Twist> twists) const
{
    return std::transform_reduce(twists.begin(), twists.end(), 0, std::plus(),
                                 [this](Twist twist) { return countOf(twist); });
}

} // namespace cubewright
