#pragma once

#include "core/solve/cubies.h"

namespace cubewright::two_phase {

/// A set of turns, a bit each.
using TurnSet = std::uint32_t;
inline constexpr TurnSet everyTurn = (1U << turnCount) - 1;

inline constexpr int symmetryCount = 16;

/// The rotations and reflections that keep the U–D axis, the identity first. They are known only by
/// what they do to turns; what they do to a coordinate follows from that.
struct Symmetries {
    Symmetries();

    std::array<std::array<Turn, turnCount>, symmetryCount> image{};
    std::array<std::array<Turn, turnCount>, symmetryCount> original{};
    /// The first index's symmetry followed by the second's.
    std::array<std::array<std::uint8_t, symmetryCount>, symmetryCount> product{};
    std::array<std::uint8_t, symmetryCount> inverse{};
    /// By symmetry and previous turn, the images of the turns that may follow.
    std::array<std::array<TurnSet, turnCount + 1>, symmetryCount> successors{};
};

} // namespace cubewright::two_phase
