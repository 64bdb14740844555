#pragma once

#include "core/progress/progress.h"

#include <cstdint>

namespace cubewright {

/// One try at solving a puzzle.
struct Attempt {
    /// Work, as a multiple of the usual amount.
    double effort = 1;
    Progress progress;
    std::uint64_t seed = 0;
};

} // namespace cubewright
