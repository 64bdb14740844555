#include "core/puzzle/state.h"

#include <algorithm>

namespace cubewright {
namespace {

/// Whether a ray meets a piece's side without a sticker before it has gone this far.
bool meetsPlastic(const PuzzleShape& shape, const std::vector<QQuaternion>& poses, const Ray& ray,
                  float distance)
{
    for (int index = 0; const QQuaternion& pose : poses) {
        const Ray atHome{pose.conjugated() * ray.origin, pose.conjugated() * ray.direction};
        const Polyhedron piece = shape.piece(index++);
        for (const Polyhedron::Side& side : piece.sides) {
            const std::optional<QVector3D> point = atHome.meets(side.corners.front(), side.normal);
            const auto holds = [&](const Polyhedron::Side& other) {
                return QVector3D::dotProduct(*point, other.normal) < other.depth() + Polyhedron::tolerance;
            };
            if (side.tag == Polyhedron::inside && point && std::ranges::all_of(piece.sides, holds) &&
                QVector3D::dotProduct(*point - atHome.origin, atHome.direction) < distance - 0.01F)
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<QVector3D> Ray::meets(QVector3D point, QVector3D normal) const
{
    const float approach = QVector3D::dotProduct(direction, normal);
    if (approach >= 0)
        return std::nullopt;
    return origin + direction * QVector3D::dotProduct(point - origin, normal) / approach;
}

QTransform Arrangement::netTransformAt(const PuzzleShape& shape, int position) const
{
    return netTransformOver(shape.facets[shape.facetOf(position)],
                            shape.facets[shape.facetOf(stickerAt(position))], poseAt(position));
}

QTransform netTransformOver(const Facet& facet, const Facet& home, const QQuaternion& pose)
{
    const auto carried = [&](QPointF point) { return facet.fromSpace(pose * home.toSpace(point)); };
    const QPointF origin = carried({});
    const QPointF right = carried({1, 0}) - origin;
    return QTransform(right.x(), right.y(), -right.y(), right.x(), origin.x(), origin.y()) * facet.toNet;
}

std::optional<int> Arrangement::positionOn(const PuzzleShape& shape, const Ray& ray) const
{
    std::optional<int> nearest;
    float nearestDistance = std::numeric_limits<float>::max();
    for (int position = 0; position < shape.stickerCount(); ++position) {
        const QQuaternion back = poseAt(position).conjugated();
        const int identity = stickerAt(position);
        const Facet& facet = shape.facets[shape.facetOf(identity)];
        const Ray atHome{back * ray.origin, back * ray.direction};
        const std::optional<QVector3D> point = atHome.meets(facet.origin, facet.normal());
        const float distance =
            point ? QVector3D::dotProduct(*point - atHome.origin, atHome.direction) : nearestDistance;
        if (distance < nearestDistance &&
            shape.sticker(identity).outline.containsPoint(facet.fromSpace(*point), Qt::OddEvenFill)) {
            nearest = position;
            nearestDistance = distance;
        }
    }
    return nearest && shape.changesShape && meetsPlastic(shape, poses(), ray, nearestDistance) ? std::nullopt
                                                                                               : nearest;
}

std::optional<std::size_t> PuzzleState::firstBlocked(std::span<const Twist> twists) const
{
    if (!m_shape->changesShape)
        return std::nullopt;
    PuzzleState state = *this;
    for (std::size_t index = 0; index < twists.size(); ++index) {
        if (!state.canApply(twists[index]))
            return index;
        state.apply(twists[index]);
    }
    return std::nullopt;
}

void PuzzleState::apply(Twist twist)
{
    Q_ASSERT(canApply(twist));
    m_arrangement->apply(twist);
}

void PuzzleState::apply(std::span<const Twist> twists)
{
    for (const Twist twist : twists)
        apply(twist);
}

PuzzleState solvedAfter(const PuzzleShape& shape, std::span<const Twist> twists)
{
    PuzzleState state = shape.solved();
    state.apply(twists);
    return state;
}

} // namespace cubewright
