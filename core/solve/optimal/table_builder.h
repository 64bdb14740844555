#pragma once

#include "core/progress/progress.h"
#include "core/solve/optimal/kernels.h"
#include "core/solve/tables/fingerprint.h"

namespace cubewright::optimal {

/// Of all that decides what buildTable() writes.
Fingerprint definitionOf(const Shuffles& shuffles, const PruningTable& table);

/// Enters every coordinate within the table's radius. `progress` is told, on the caller's thread, the
/// share that is done. Returns false if that gave up.
bool buildTable(const Shuffles& shuffles, PruningTable& table, int threads, const Progress& progress);

} // namespace cubewright::optimal
