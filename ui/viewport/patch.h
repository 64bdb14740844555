#pragma once

#include "ui/viewport/camera.h"

#include <QVector4D>

namespace cubewright {

/// One placing of a mesh: its x runs along `right`, its y along `up`, and its z outwards at length 1.
struct Patch {
    QVector3D centre;
    QVector3D right;
    QVector3D up;
    /// The part of a texture that it shows: left, top, width and height. For a tile, where its origin is in
    /// its facet's image, and where a step along its x leads from there.
    QVector4D cells{0, 0, 1, 1};
    /// For a tile: its colour, and 8 × its facet + its Mark.
    QVector4D paint;

    Patch turned(const QQuaternion& rotation) const
    {
        return {rotation * centre, rotation * right, rotation * up, cells, paint};
    }
    float facing(const View& view) const
    {
        return view.facing(centre, QVector3D::crossProduct(right, up).normalized());
    }
};

using Patches = std::vector<Patch>;

/// For the mesh of a line along x.
inline Patch lineBetween(QVector3D from, QVector3D to)
{
    return {(from + to) / 2, to - from, QVector3D::crossProduct(to - from, {0.3F, 0.5F, 0.8F})};
}

/// Placings of the triangle from the origin to x and y, which cover a convex polygon.
inline void addTriangles(Patches& patches, std::span<const QVector3D> corners)
{
    for (std::size_t corner = 2; corner < corners.size(); ++corner)
        patches.push_back({corners[0], corners[corner - 1] - corners[0], corners[corner] - corners[0]});
}

} // namespace cubewright
