#pragma once

#include "core/solve/search/goal_search.h"
#include "core/solve/tables/recent.h"

namespace cubewright {

struct FindRequest {
    PuzzleState state;
    PictureMask pictures;
    PartialGoal goal;
    /// Whether the goal names places on the puzzle as it is held, and not pieces by their colours.
    bool isGoalAsHeld = false;
    /// Each stands for all of its multiples.
    Twists moves;
    search::Wanted wanted;
};

/// The algorithm finder: shortest ways to any goal with any moves. It keeps the tables of the last question,
/// so more of the same kind are quick. Any number of threads may use it at once.
class Finder {
public:
    explicit Finder(const search::Resources& resources) : m_resources(resources) {}

    /// A box's faces, or else a move for each cut.
    static Twists usualMoves(const PuzzleShape& shape);

    /// Visits solutions, shortest first. A fault after some were visited says only that it was stopped.
    std::expected<void, SolveFault> find(const FindRequest& request,
                                         const search::GoalSearch::Visitor& visitor,
                                         const Progress& progress = {}) const;

private:
    using Question = std::tuple<QString, PictureMask, PartialGoal, Twists>;

    search::Resources m_resources;
    Recent<Question, search::GoalSearch, 1> m_searches;
};

} // namespace cubewright
