#pragma once

#include "core/solve/two_phase/guides.h"
#include "core/solve/two_phase/views.h"

namespace cubewright::two_phase {

/// Hears of the search's results, and says when it ends.
struct Listener {
    /// Each solution is shorter than the last. Returns whether to look for another.
    std::function<bool(const Moves&)> found;

    /// Asked every few microseconds. Every solution shorter than `depth` has been ruled out, as long as
    /// that is at most longestEnding + 1.
    std::function<bool(int depth)> proceed;
};

/// The second phase is never given more turns than this, since another first phase is cheaper.
inline constexpr int longestEnding = 12;

template <typename FirstGuide>
struct Tables {
    const Phase& first;
    const FirstGuide& firstGuide;
    const Phase& second;
    const NearGuide& secondGuide;
};

/// Wide finds short solutions soonest. Narrow looks at the cube one way only, which is enough to rule them
/// out.
enum class Scope { Wide, Narrow };

/// Looks for ever shorter solutions of at most `maxLength` turns. True if it ran out of places to look.
template <typename FirstGuide>
bool search(const Tables<FirstGuide>& tables, const Cubies& cube, const CentreTwists& centres, int maxLength,
            Scope scope, const Listener& listener);

} // namespace cubewright::two_phase
