#pragma once

#include "core/cube/geometry.h"

namespace cubewright {

/// One of the 24 rotations that take a cube onto itself.
class Orientation {
public:
    Orientation() = default;

    /// The rotation that carries U to `up` and F to `front`, which must be neighbours.
    Orientation(Face up, Face front);

    /// All 24, the identity first.
    static const std::array<Orientation, 24>& all();

    Vector operator()(Vector vector) const
    {
        return m_right * vector.x + m_up * vector.y + m_front * vector.z;
    }
    Face operator()(Face face) const { return faceTowards((*this)(frameOf(face).normal)); }
    Place operator()(int size, Place place) const;

    /// The clockwise quarter turns, as drawn in the net, that the stickers of this face gain.
    int twist(Face face) const { return headingOn((*this)(face), (*this)(frameOf(face).up)); }

    Orientation inverse() const;

    bool operator==(const Orientation&) const = default;

private:
    Vector m_right{1, 0, 0};
    Vector m_up{0, 1, 0};
    Vector m_front{0, 0, 1};
};

} // namespace cubewright
