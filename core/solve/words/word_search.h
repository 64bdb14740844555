#pragma once

#include "core/solve/restart.h"
#include "core/solve/solver.h"
#include "core/solve/words/word_table.h"

namespace cubewright::words {

/// Solves place after place with the table's words. A beam search picks among them those that also solve
/// other pieces. `goals` are the ways to be solved, of which one at least can be reached. Empty if it was
/// stopped.
std::optional<Solution> solveByWords(const WordTable& table, const Poses& state,
                                     std::span<const search::PoseGoal> goals, const Restart& restart);

} // namespace cubewright::words
