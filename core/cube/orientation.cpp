#include "core/cube/orientation.h"

namespace cubewright {

Orientation::Orientation(Face up, Face front)
    : m_right(cross(frameOf(up).normal, frameOf(front).normal)), m_up(frameOf(up).normal),
      m_front(frameOf(front).normal)
{
}

const std::array<Orientation, 24>& Orientation::all()
{
    static const std::array<Orientation, 24> orientations = [] {
        std::array<Orientation, 24> result;
        std::size_t next = 0;
        for (const Face up : allFaces) {
            for (int turns = 0; turns < 4; ++turns)
                result[next++] = {up, faceTowards(rotated(-frameOf(up).up, up, turns))};
        }
        return result;
    }();
    return orientations;
}

Place Orientation::operator()(int size, Place place) const
{
    return placeOver(size, (*this)(pieceCentre(size, place)), (*this)(place.face));
}

Orientation Orientation::inverse() const
{
    return {faceTowards({m_right.y, m_up.y, m_front.y}), faceTowards({m_right.z, m_up.z, m_front.z})};
}

} // namespace cubewright
