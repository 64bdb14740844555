#pragma once

#include "core/solve/cubies.h"

#include <optional>

namespace cubewright::two_phase {

/// Clockwise quarter turns of each face's centre, for the centres whose twist shows.
using CentreTwists = std::array<std::optional<int>, 6>;

/// Centre twists, a byte a face.
using Twists = std::uint64_t;

constexpr Twists twistOf(Face face, int amount)
{
    return static_cast<Twists>(amount & 3) << (8 * indexOf(face));
}

/// The cube or its inverse, with one of the three axes upright.
struct View {
    Orientation rotation;
    bool inverted = false;
    Cubies cube;
    Twists twists = 0;
    /// The bits of `twists` that matter.
    Twists shown = 0;
};

std::array<View, 6> viewsOf(const Cubies& cube, const CentreTwists& centres);

/// Moves one of each kind of view to the front, and returns those. A symmetric cube looks the same in
/// several.
std::span<View> distinct(std::span<View> views);

} // namespace cubewright::two_phase
