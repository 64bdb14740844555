#pragma once

#include "core/solve/two_phase/start.h"

namespace cubewright::two_phase {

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
    /// Which of a search's starts it is a view of.
    std::size_t start = 0;
};

/// Six, but for those that a symmetric cube makes equal.
std::vector<View> viewsOf(const Start& start);

} // namespace cubewright::two_phase
