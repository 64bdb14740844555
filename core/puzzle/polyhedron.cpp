#include "core/puzzle/polyhedron.h"

#include "core/puzzle/cube_types.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cubewright {
namespace {

/// Puts the points of a convex polygon in order, each once.
std::vector<QVector3D> aroundNormal(const std::vector<QVector3D>& points, QVector3D normal, float near)
{
    Polyhedron::Side side;
    for (const QVector3D point : points) {
        if (std::ranges::none_of(side.corners,
                                 [&](QVector3D other) { return point.distanceToPoint(other) < near; }))
            side.corners.push_back(point);
    }
    if (side.corners.size() < 3)
        return {};
    const QVector3D centre = side.centre();
    const QVector3D right = side.corners.front() - centre;
    const QVector3D up = QVector3D::crossProduct(normal, right);
    std::ranges::sort(side.corners, {}, [&](QVector3D point) {
        return std::atan2(QVector3D::dotProduct(point - centre, up),
                          QVector3D::dotProduct(point - centre, right));
    });
    return side.corners;
}

} // namespace

QVector3D Polyhedron::Side::centre() const
{
    return std::reduce(corners.begin(), corners.end()) / static_cast<float>(corners.size());
}

Polyhedron Polyhedron::box(QVector3D low, QVector3D high)
{
    Polyhedron result;
    for (const Face face : allFaces) {
        const auto [normal, right, up] = frameOf(face);
        Side& side = result.sides.emplace_back(Side{{}, toQt(normal), indexOf(face)});
        for (const auto& [x, y] : {std::pair(-1, -1), {1, -1}, {1, 1}, {-1, 1}})
            side.corners.push_back((low + high + toQt(normal + right * x + up * y) * (high - low)) / 2);
    }
    return result;
}

QVector3D Polyhedron::centre() const
{
    QVector3D sum;
    for (const Side& side : sides)
        sum += side.centre();
    return sum / static_cast<float>(sides.size());
}

std::pair<float, float> Polyhedron::extentAlong(QVector3D direction) const
{
    float low = std::numeric_limits<float>::max();
    float high = -low;
    for (const Side& side : sides) {
        for (const QVector3D corner : side.corners) {
            low = std::min(low, QVector3D::dotProduct(corner, direction));
            high = std::max(high, QVector3D::dotProduct(corner, direction));
        }
    }
    return {low, high};
}

Polyhedron Polyhedron::clipped(QVector3D normal, float depth, int tag) const
{
    const auto heightOf = [&](QVector3D point) {
        const float height = QVector3D::dotProduct(point, normal) - depth;
        return std::abs(height) < tolerance ? 0 : height;
    };
    const auto reaches = [&](float sign) {
        return std::ranges::any_of(sides, [&](const Side& side) {
            return std::ranges::any_of(side.corners,
                                       [&](QVector3D point) { return sign * heightOf(point) > 0; });
        });
    };
    if (!reaches(1))
        return *this;
    Polyhedron result;
    if (!reaches(-1))
        return result;

    std::vector<QVector3D> section;
    for (const Side& side : sides) {
        Side kept{{}, side.normal, side.tag};
        for (QVector3D from = side.corners.back(); const QVector3D to : side.corners) {
            const float before = heightOf(from);
            const float after = heightOf(to);
            if (before * after < 0)
                section.push_back(kept.corners.emplace_back(from + (to - from) * before / (before - after)));
            if (after <= 0)
                kept.corners.push_back(to);
            if (after == 0)
                section.push_back(to);
            from = to;
        }
        if (kept.corners.size() >= 3)
            result.sides.push_back(std::move(kept));
    }
    if (Side cut{aroundNormal(section, normal, tolerance), normal, tag}; !cut.corners.empty())
        result.sides.push_back(std::move(cut));
    return result;
}

} // namespace cubewright
