#pragma once

#include "core/solve/search/node_budget.h"
#include "core/solve/search/pruning_table.h"

#include <functional>

namespace cubewright::search {

/// One iteration of iterative deepening: visits the ways of one length from some roots to the goal of a
/// pruning table, in order. It takes nodes in batches, so that their lookups wait for memory together.
class DepthFirstSearch {
public:
    /// Says whether to go on.
    using Visitor = std::function<bool(std::size_t root, std::span<const MoveIndex> path)>;

    /// What a search may leave out.
    struct Shortcuts {
        /// Ways that meet the goal before their end.
        bool skipsEarlyGoals = true;
        /// Ways with a move that the goal does not see.
        bool skipsIdleMoves = false;
        /// Ways through a pattern whose inverse the table rules out. The goal must be the solved pattern
        /// alone.
        bool triesInverses = false;
    };

    /// Threads that search the same roots take turns at the batches that come a few moves before the table's
    /// reach. This counts the batches that have been taken.
    using Tickets = std::atomic<std::uint64_t>;

    DepthFirstSearch(const PruningTable& table, Shortcuts shortcuts, Visitor visitor,
                     const Progress& progress, NodeCount mostNodes = NodeBudget::unlimited,
                     Tickets* tickets = nullptr);

    /// `roots` are patterns. False if the visitor, the progress or the most nodes stopped it.
    bool run(std::span<const Pose> roots, int length);

    /// Makes all threads that share these tickets stop after the batch that they have.
    static void withdraw(Tickets& tickets) { tickets = withdrawn; }

    /// How many patterns it has looked at.
    NodeCount nodeCount() const { return m_nodeCount; }

private:
    static constexpr std::uint64_t withdrawn = UINT64_MAX / 2;

    struct Node {
        Key key;
        /// Its index among the nodes that have one more move to go, or among the roots.
        std::uint32_t parent;
        MoveIndex move;
    };
    /// The nodes that have some number of moves to go.
    struct Level {
        std::vector<Node> nodes;
        std::size_t count = 0;
        Poses patterns;
        /// The first of the batch that is being expanded.
        std::size_t cursor = 0;
    };

    template <typename Make>
    void gather(int remaining, const Make& make);
    bool descend(int remaining);
    void expand(int remaining, std::size_t first, std::size_t last);
    void dropByInverses(int remaining);
    bool visitLeaves();
    bool takesTurn();
    bool reportProgress();

    const PruningTable& m_table;
    const Projection& m_projection;
    const Patterns& m_patterns;
    Shortcuts m_shortcuts;
    Visitor m_visitor;
    const Progress& m_progress;
    NodeCount m_mostNodes;
    Tickets* m_tickets;
    std::size_t m_batchSize;

    /// By the moves to go.
    std::vector<Level> m_levels;
    int m_length = 0;
    int m_sharedLevel = -1;
    std::vector<Key> m_keys;
    std::vector<Key> m_inverseKeys;
    Path m_path;
    NodeCount m_nodeCount = 0;
    NodeCount m_nextReport;
    std::uint64_t m_batchesSeen = 0;
    std::optional<std::uint64_t> m_ticket;
};

} // namespace cubewright::search
