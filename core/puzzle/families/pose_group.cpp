#include "core/puzzle/families/pose_group.h"

#include <algorithm>
#include <cmath>

namespace cubewright {

PoseGroup::PoseGroup(std::span<const QQuaternion> generators)
{
    for (int known = 0; known < order(); ++known) {
        for (const QQuaternion& generator : generators) {
            if (const QQuaternion next = generator * m_rotations[known]; indexOf(next) == order())
                m_rotations.push_back(next.normalized());
        }
        Q_ASSERT(order() <= maxOrder);
    }
    m_products.resize(m_rotations.size() * maxOrder);
    for (int first = 0; first < order(); ++first) {
        m_inverses.push_back(indexOf(m_rotations[first].conjugated()));
        for (int second = 0; second < order(); ++second)
            m_products[first * maxOrder + second] = indexOf(m_rotations[second] * m_rotations[first]);
    }
}

Pose PoseGroup::indexOf(const QQuaternion& rotation) const
{
    const auto isSame = [&](const QQuaternion& other) {
        return std::abs(QQuaternion::dotProduct(rotation, other)) > 0.999F;
    };
    return static_cast<Pose>(std::ranges::find_if(m_rotations, isSame) - m_rotations.begin());
}

} // namespace cubewright
