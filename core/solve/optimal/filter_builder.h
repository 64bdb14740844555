#pragma once

#include "core/solve/optimal/kernels.h"

namespace cubewright::optimal {

/// Enters every coordinate within the filter's radius. `proceed` is asked on the caller's thread, with the
/// share that is done. Returns false if that gave up.
bool buildFilter(const Shuffles& shuffles, Filter& filter, int threads,
                 const std::function<bool(double)>& proceed);

} // namespace cubewright::optimal
