#pragma once

#include "core/solve/search/ball.h"
#include "core/solve/search/bloom_filter.h"
#include "core/solve/tables/build_context.h"

namespace cubewright::search {

/// Tells which patterns are too far from a goal: exactly within a ball, and for each further move by a Bloom
/// filter, which takes a tenth of the memory. Copies share their parts, which never change.
struct PruningTable {
    std::shared_ptr<const Ball> ball;
    /// The first holds all that is within one move more than the ball's radius.
    std::vector<std::shared_ptr<const BloomFilter>> filters;

    /// The most moves for which it rules anything out.
    int reach() const
    {
        return ball->isComplete() ? INT_MAX : ball->radius() + static_cast<int>(filters.size());
    }
    std::size_t bytes() const;

    /// About how many keys it takes to make the next filter.
    double costOfNextFilter() const;
    /// The size that the next filter deserves, or as much of that as fits. Unset if it would let nearly all
    /// pass.
    std::optional<std::size_t> sizeOfNextFilter(std::size_t memory) const;
    /// One that takes longer to make than to load is kept in the store, under this name. False if it was
    /// stopped.
    bool addFilter(std::size_t bytes, const QString& name, const BuildContext& context);
};

} // namespace cubewright::search
