#pragma once

#include <QQuaternion>
#include <bitset>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

namespace cubewright {

/// A rotation, by its index in a PoseGroup. The identity is 0.
using Pose = std::uint8_t;
/// By piece.
using Poses = std::vector<Pose>;

/// A finite group of rotations. Files hold its indices, so their order never changes.
class PoseGroup {
public:
    static constexpr int maxOrder = 64;

    explicit PoseGroup(std::span<const QQuaternion> generators = {});

    int order() const { return static_cast<int>(m_rotations.size()); }
    auto poses() const { return std::views::iota(Pose{0}, static_cast<Pose>(order())); }
    const std::vector<QQuaternion>& rotations() const { return m_rotations; }
    const QQuaternion& operator[](int pose) const { return m_rotations[pose]; }
    /// The order, for a rotation that is not in the group.
    Pose indexOf(const QQuaternion& rotation) const;
    Pose then(Pose first, Pose second) const { return m_products[first * maxOrder + second]; }
    Pose inverse(Pose pose) const { return m_inverses[pose]; }

private:
    std::vector<QQuaternion> m_rotations{QQuaternion()};
    Poses m_products;
    Poses m_inverses;
};

using PoseSet = std::bitset<PoseGroup::maxOrder>;

} // namespace cubewright
