#pragma once

#include "core/progress/progress.h"
#include "core/solve/words/word.h"

namespace cubewright::words {

/// Finds, for each orbit, short words that move only three or so of its pieces and none of an earlier
/// orbit's, and visits them with every setup. `shortWords` are shortest first.
void forEachCycle(const Algebra& algebra, std::span<const Word> shortWords,
                  const std::function<void(const Word&)>& visit, const Progress& progress);

} // namespace cubewright::words
