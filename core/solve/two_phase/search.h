#pragma once

#include "core/solve/solver.h"
#include "core/solve/two_phase/pruning_tables.h"
#include "core/solve/two_phase/start.h"

namespace cubewright::two_phase {

/// Hears of the search's results, and says when it ends.
struct Callbacks {
    /// Gets the index of a start and its solution, whose total is less than the last. Returns whether to look
    /// for another.
    std::function<bool(std::size_t start, const Moves&)> found;

    /// Asked every few microseconds. With one start and no moves spent, every solution shorter than `depth`
    /// has been ruled out, as long as that is at most longestSecondPhase + 1.
    std::function<bool(int depth)> proceed;
};

/// The second phase is never given more turns than this, since another first phase is cheaper.
inline constexpr int longestSecondPhase = 12;

template <typename FirstTable>
struct Tables {
    const Phase& first;
    const FirstTable& firstTable;
    const Phase& second;
    const HashedTable& secondTable;
};

/// Wide finds short solutions soonest. Narrow looks at the cube one way only, which is enough to rule them
/// out.
enum class Scope { Wide, Narrow };

/// Looks for ever shorter solutions whose total, with the moves spent on their start, is at most `maxTotal`.
/// It adds to `nodes` as it goes. True if it ran out of places to look.
template <typename FirstTable>
bool search(const Tables<FirstTable>& tables, std::span<const Start> starts, int maxTotal, Scope scope,
            const Callbacks& callbacks, NodeCount& nodes);

} // namespace cubewright::two_phase
