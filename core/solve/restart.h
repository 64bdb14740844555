#pragma once

#include "core/progress/progress.h"

#include <cstdint>

namespace cubewright {

/// One run of a search from the beginning, of which an AnytimeSearch makes several.
struct Restart {
    /// Work, as a multiple of the usual amount. It is never a time, so any machine gives the same answer.
    double effort = 1;
    Progress progress;
    std::uint64_t seed = 0;
};

} // namespace cubewright
