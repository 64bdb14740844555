#pragma once

#include "core/progress/progress.h"
#include "core/solve/tables/table_store.h"

namespace cubewright {

/// What building a large table needs from whoever asked for it.
struct BuildContext {
    BuildContext(const TableStore& store, int threads, const Progress& progress)
        : store(store), threads(threads), progress(progress.as(ProgressReport::Kind::BuildingTables))
    {
    }

    const TableStore& store;
    int threads;
    Progress progress;
};

} // namespace cubewright
