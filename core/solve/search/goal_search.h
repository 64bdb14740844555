#pragma once

#include "core/solve/search/node_budget.h"
#include "core/solve/search/pruning_table.h"

#include <map>
#include <mutex>

namespace cubewright::search {

/// What a search may use.
struct Resources {
    const TableStore& store;
    int threads = 1;
    std::size_t memory = 0;
};

/// Which solutions are wanted.
struct Wanted {
    enum class Extent { First, AllShortest, AndLonger };

    Extent extent = Extent::First;
    int leastLength = 0;
    std::optional<int> mostLength;
};

/// Finds the shortest ways to one goal with one set of moves, from any state. Its tables start empty, and
/// grow whenever searching has cost as much as that would. Any number of threads may use it at once.
class GoalSearch {
public:
    /// Is called by one thread at a time, and says whether to go on.
    using Visitor = std::function<bool(const Twists&)>;

    GoalSearch(std::shared_ptr<const MoveSet> moves, PoseGoal goal, const Resources& resources);
    ~GoalSearch();

    const MoveSet& moves() const { return *m_moves; }

    /// The ways in which the puzzle may be held at the goal, as far as each piece by itself tells. Centres
    /// that the moves can bring home go there.
    Poses holdingsFor(const Poses& state) const;

    /// How the puzzle is held if the moves cannot bring its centres home, or else unset.
    std::optional<Pose> holdingOfCentres(const Poses& state) const;

    /// The first solution is the same however large the tables are, and however many the threads. The nodes
    /// are not: the tables grow from one search to the next. A spent budget is the fault OutOfTime.
    std::expected<void, SolveFault> run(const Poses& state, const Wanted& wanted, const Visitor& visitor,
                                        const Progress& progress, NodeBudget& budget) const;

    /// Of the first solution.
    std::expected<Twists, SolveFault> first(const Poses& state, const Wanted& wanted,
                                            const Progress& progress, NodeBudget& budget) const;

private:
    class Tables;
    class Run;

    std::shared_ptr<Tables> tablesFor(const Poses& holdings) const;

    std::shared_ptr<const MoveSet> m_moves;
    Resources m_resources;
    /// By holding.
    std::vector<PoseGoal> m_goals;
    /// By holding, the poses from which each piece can get there.
    std::vector<PoseGoal> m_sources;
    std::vector<int> m_centres;
    PoseSet m_keepingCentres;

    mutable std::mutex m_mutex;
    mutable std::map<Poses, std::shared_ptr<Tables>> m_tables;
};

} // namespace cubewright::search
