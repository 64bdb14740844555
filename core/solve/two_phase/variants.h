#pragma once

#include "core/solve/two_phase/start.h"

namespace cubewright::two_phase {

/// Centre twists, a byte a face.
using CentreTwists = std::uint64_t;

constexpr CentreTwists twistOf(Face face, int amount)
{
    return static_cast<CentreTwists>(amount & 3) << (8 * indexOf(face));
}

/// The cube or its inverse, with one of the three axes upright.
struct Variant {
    Orientation rotation;
    bool inverted = false;
    Cubies cube;
    CentreTwists twists = 0;
    /// The bits of `twists` that matter.
    CentreTwists shown = 0;
    /// Which of a search's starts it is a variant of.
    std::size_t start = 0;
};

/// Six, but for those that a symmetric cube makes equal.
std::vector<Variant> variantsOf(const Start& start);

} // namespace cubewright::two_phase
