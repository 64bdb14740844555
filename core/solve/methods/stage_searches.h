#pragma once

#include "core/solve/methods/milestones.h"
#include "core/solve/search/goal_search.h"
#include "core/solve/tables/lazy.h"

namespace cubewright::methods {

/// The shortest ways through the stages that cubers solve by sight. Any number of threads may use it at once.
/// Where a function takes `nodes`, it adds those that it visits.
class StageSearches {
public:
    explicit StageSearches(const TableStore& store) : m_store(store) {}

    /// A way, in the moves of the cube as it is reoriented.
    struct Way {
        Reoriented reoriented;
        Twists twists;
        /// The pairs that are then solved.
        Slots filled = 0;
    };

    /// To the cross with these pairs, from a cube that has the cross. D is not turned.
    Twists toPairs(const Poses& poses, Slots filled, NodeCount* nodes = nullptr) const;
    /// The right block, with R, U, M and r.
    Twists toSecondBlock(const Poses& poses, NodeCount* nodes = nullptr) const;
    /// With M and U.
    Twists toLastSixEdges(const Poses& poses, NodeCount* nodes = nullptr) const;

    /// For each colour, shortest first.
    std::vector<Way> crosses(const Poses& original, NodeCount* nodes = nullptr) const;
    /// For each of the 24 ways to hold the cube, shortest first.
    std::vector<Way> firstBlocks(const Poses& original, NodeCount* nodes = nullptr) const;
    /// In any colour and slot.
    Way bestCrossWithAPair(const Poses& original) const;
    /// The cube must have its cross, and lack a pair.
    Way bestNextPair(const Reoriented& reoriented) const;

    /// How many moves the bottom's cross takes, if that is at most `most`.
    std::optional<int> crossLength(const Poses& poses, int most) const;

private:
    using Search = Lazy<search::GoalSearch>;

    std::optional<Twists> shortest(const Search& search, std::u16string_view moves,
                                   const search::PoseGoal& goal, const Poses& poses,
                                   NodeCount* nodes = nullptr, std::optional<int> most = {}) const;

    const TableStore& m_store;
    Search m_cross;
    Search m_crossWithAPair;
    std::array<Search, allSlots + 1> m_pairs;
    Search m_firstBlock;
    Search m_secondBlock;
    Search m_lastSixEdges;
};

} // namespace cubewright::methods
