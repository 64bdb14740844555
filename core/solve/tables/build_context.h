#pragma once

#include "core/solve/solver.h"
#include "core/solve/tables/table_store.h"

namespace cubewright {

/// What building a large table needs from whoever asked for it.
struct BuildContext {
    const TableStore& store;
    int threads = 1;
    std::stop_token stop;
    const ProgressCallback& progress;

    /// Reports how far the tables are, from 0 to 1. False means that the builder should give up.
    bool proceed(double fraction) const;
};

} // namespace cubewright
