#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace cubewright::big {

/// One try at solving a cube.
struct Attempt {
    /// Work, as a multiple of the usual amount.
    double effort = 1;
    std::stop_token stop;
    /// Hears how far the attempt is, from 0 to 1. False means that it should give up.
    std::function<bool(double)> proceed;
    std::uint64_t seed = 0;
};

} // namespace cubewright::big
