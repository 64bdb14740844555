#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace cubewright {

/// A turn of neighbouring layers about one of a shape's axes.
struct Twist {
    std::uint8_t axis = 0;
    /// Counted from 1 at the end that the axis points to.
    std::uint8_t first = 1;
    std::uint8_t last = 1;
    /// Clockwise as seen from that end, and never a whole turn.
    std::int8_t steps = 1;

    constexpr Twist by(int amount) const { return {axis, first, last, static_cast<std::int8_t>(amount)}; }
    constexpr Twist inverse() const { return by(-steps); }
    constexpr bool turnsLayer(int layer) const { return first <= layer && layer <= last; }

    bool operator==(const Twist&) const = default;
};

using Twists = std::vector<Twist>;

} // namespace cubewright
