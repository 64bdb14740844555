#pragma once

#include <QVector3D>
#include <vector>

namespace cubewright {

/// A convex solid.
struct Polyhedron {
    /// What a side that has been cut from the inside carries as its tag.
    static constexpr int inside = -1;
    /// Points that are nearer than this are one point, in a solid of about unit size.
    static constexpr float tolerance = 1e-4F;

    struct Side {
        /// Anticlockwise as seen from outside.
        std::vector<QVector3D> corners;
        QVector3D normal;
        /// The facet or the sticker that it is, which a cut leaves as it is.
        int tag = inside;

        QVector3D centre() const;
        /// The distance of its plane from the origin, along the normal.
        float depth() const { return QVector3D::dotProduct(normal, corners.front()); }
    };

    /// Its sides are tagged 0 to 5, in the order U R F D L B.
    static Polyhedron box(QVector3D low, QVector3D high);

    bool isEmpty() const { return sides.empty(); }
    /// A point inside it.
    QVector3D centre() const;

    /// The least and the greatest depth of its corners along a direction.
    std::pair<float, float> extentAlong(QVector3D direction) const;

    /// The part that lies no further than `depth` along a unit normal. The new side gets `tag`.
    Polyhedron clipped(QVector3D normal, float depth, int tag = inside) const;

    std::vector<Side> sides;
};

} // namespace cubewright
