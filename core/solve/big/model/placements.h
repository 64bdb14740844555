#pragma once

#include "core/cube/orbits.h"
#include "core/cube/state.h"

namespace cubewright::big {

/// Something for each of an orbit's placements.
using Arrangement = std::array<std::uint8_t, placementCount>;

/// Each placement holds its own number.
Arrangement inOrder();

/// What a function makes of each placement.
template <typename Function>
Arrangement tabulated(const Function& function)
{
    Arrangement values = inOrder();
    for (std::uint8_t& value : values)
        value = static_cast<std::uint8_t>(function(value));
    return values;
}

/// Four placements, each of which a quarter turn about an axis takes to the next, if it turns their layer.
/// Turns are clockwise as seen from the axis's positive face.
using Ring = std::array<std::uint8_t, 4>;
const std::array<Ring, 6>& ringsAbout(Axis axis);

/// The layer that holds a placement, from 0 at the axis's positive face.
int layerAt(int size, const Orbit& orbit, int placement, Axis axis);

/// For each placement, the placement at which the piece in it is at home.
Arrangement homesIn(const Orbit& orbit, const CubeState& state);

/// The clockwise quarter turns from "up" on a placement's first face to its second.
int headingOf(int placement);

inline Arrangement rearranged(const Arrangement& contents, const Arrangement& sources)
{
    Arrangement result;
#pragma GCC unroll 24
    for (int placement = 0; placement < placementCount; ++placement)
        result[placement] = contents[sources[placement]];
    return result;
}

/// The inverse of a permutation: for each piece, where it is.
Arrangement placesOf(const Arrangement& pieces);

bool hasOddOrder(std::span<const std::uint8_t> pieces);

} // namespace cubewright::big
