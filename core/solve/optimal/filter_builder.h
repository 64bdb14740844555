#pragma once

#include "core/progress/progress.h"
#include "core/solve/optimal/kernels.h"
#include "core/solve/tables/fingerprint.h"

namespace cubewright::optimal {

/// Of all that decides what buildFilter() writes.
Fingerprint definitionOf(const Shuffles& shuffles, const Filter& filter);

/// Enters every coordinate within the filter's radius. `progress` is told, on the caller's thread, the
/// share that is done. Returns false if that gave up.
bool buildFilter(const Shuffles& shuffles, Filter& filter, int threads, const Progress& progress);

} // namespace cubewright::optimal
