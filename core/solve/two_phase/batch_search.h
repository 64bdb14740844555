#pragma once

#include "core/solve/two_phase/phase.h"

#include <QtGlobal>
#include <bit>
#include <hwy/cache_control.h>
#include <utility>

namespace cubewright::two_phase {

/// A few turns, without allocation.
class Path {
public:
    static constexpr int capacity = 23;

    int size() const { return m_size; }
    const Turn* begin() const { return m_turns.data(); }
    const Turn* end() const { return begin() + m_size; }
    Turn& back() { return m_turns[m_size - 1]; }
    void push(Turn turn) { m_turns[m_size++] = turn; }
    void pop() { --m_size; }

private:
    std::array<Turn, capacity> m_turns{};
    std::uint8_t m_size = 0;
};

struct Root {
    Phase::Lookup lookup;
    Turn previous;
};

/// What a search does after it has come upon the goal.
enum class Next { GoOn, TurnBack, Stop };

/// A depth-first search that moves a batch of nodes at a time. A batch's table entries are all requested
/// before any is read, so that their cache misses overlap, and nodes are sifted without branching.
///
/// The visitor has `Next reached(int toGo, int index)`, which may call trace() with the same arguments;
/// `TurnSet turnsAllowed(int toGo)`; and `bool proceed()`, which is asked once a batch.
template <typename PruningTable, std::size_t BatchSize>
class BatchSearch {
public:
    BatchSearch(const Phase& phase, const PruningTable& table) : m_phase(phase), m_table(table) {}

    /// Follows all paths of up to `length` turns from at most BatchSize roots. False if it was stopped.
    template <typename Visitor>
    bool run(std::span<const Root> roots, int length, Visitor& visitor)
    {
        Q_ASSERT(roots.size() <= BatchSize && length >= 0 && length < Path::capacity);
        m_length = length;
        std::size_t count = 0;
        for (std::size_t index = 0; index < roots.size(); ++index) {
            const Root& root = roots[index];
            count += place(m_levels[length][count], *root.lookup.entry, root.lookup.companion, length, index,
                           root.previous);
        }
        return descend(length, count, visitor);
    }

    /// How many nodes it has looked up in the pruning table, in all runs.
    std::uint64_t nodes() const { return m_nodes; }

    /// The index of the root from which a node was reached, and the turns that led to it.
    std::pair<int, Path> trace(int toGo, int index) const
    {
        std::array<Turn, Path::capacity> turns;
        for (int level = toGo; level < m_length; ++level) {
            turns[level] = m_levels[level][index].turn;
            index = m_levels[level][index].parent;
        }
        Path path;
        for (int level = m_length - 1; level >= toGo; --level)
            path.push(turns[level]);
        return {m_levels[m_length][index].parent, path};
    }

private:
    struct Node {
        /// The table's slot until the node is sifted, then the turns to try.
        std::uint32_t slotOrTurns;
        Position position;
        std::uint16_t parent;
        /// These two are relative to the parent's position until the node is settled, then to the real cube.
        Turn turn;
        std::uint8_t symmetry;
    };

    /// Writes a node and starts fetching its entry; tells whether its main coordinate lets it stay.
    bool place(Node& node, ClassEntry entry, int companion, int toGo, std::size_t parent, Turn turn) const
    {
        const Position position = m_phase.positionOf(entry, companion);
        const bool stays = entry.distance <= toGo;
        // All ones, or none where the table has nothing to say: slot 0 is always in the cache, and rules out
        // nothing.
        const std::uint32_t wanted = -static_cast<std::uint32_t>(stays & (toGo < m_table.horizon()));
        const std::uint32_t slot = m_table.slotOf(m_phase.keyOf(position)) & wanted;
        m_table.prefetch(slot);
        node = {slot, position, static_cast<std::uint16_t>(parent), turn, entry.symmetry};
        return stays;
    }

    /// Keeps the nodes from which the goal may be in reach, and returns how many they are.
    std::size_t sift(int toGo, std::size_t count)
    {
        Node* nodes = m_levels[toGo].data();
        std::size_t kept = 0;
        for (std::size_t index = 0; index < count; ++index) {
            Node node = nodes[index];
            node.slotOrTurns = m_table.turnsFrom(node.slotOrTurns, toGo);
            nodes[kept] = node;
            kept += node.slotOrTurns != 0;
        }
        return kept;
    }

    void settle(Node& node, int toGo) const
    {
        const Symmetries& symmetries = m_phase.symmetries();
        if (toGo < m_length) {
            const int inherited = m_levels[toGo + 1][node.parent].symmetry;
            node.turn = symmetries.original[inherited][node.turn];
            node.symmetry = symmetries.product[inherited][node.symmetry];
        }
        node.slotOrTurns &= symmetries.successors[node.symmetry][node.turn];
        const ClassEntry* classes = m_phase.classesAfter(node.position.mainClass);
        hwy::Prefetch(classes);
        hwy::Prefetch(classes + m_phase.turnCount() - 1);
        hwy::Prefetch(m_phase.companionsAfter(node.position.companion));
    }

    template <typename Visitor>
    bool descend(int toGo, std::size_t count, Visitor& visitor)
    {
        if (count == 0)
            return true;
        Q_ASSERT(count <= m_levels[toGo].size());
        m_nodes += count;
        const std::span nodes(m_levels[toGo].data(), sift(toGo, count));
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            settle(nodes[index], toGo);
            if (nodes[index].position.isGoal()) {
                const Next next = visitor.reached(toGo, static_cast<int>(index));
                if (next == Next::Stop)
                    return false;
                if (next == Next::TurnBack)
                    nodes[index].slotOrTurns = 0;
            }
        }
        return toGo == 0 || (visitor.proceed() && expand(nodes, toGo, visitor));
    }

    template <typename Visitor>
    bool expand(std::span<const Node> nodes, int toGo, Visitor& visitor)
    {
        const TurnSet allowed = visitor.turnsAllowed(toGo);
        Node* children = m_levels[toGo - 1].data();
        std::size_t count = 0;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const Node node = nodes[index];
            const ClassEntry* classes = m_phase.classesAfter(node.position.mainClass);
            const std::uint16_t* companions = m_phase.companionsAfter(node.position.companion);
            for (TurnSet turns = node.slotOrTurns & allowed; turns != 0; turns &= turns - 1) {
                const auto turn = static_cast<Turn>(std::countr_zero(turns));
                count += place(children[count], classes[turn], companions[turn], toGo - 1, index, turn);
            }
            if (count >= BatchSize && !descend(toGo - 1, std::exchange(count, 0), visitor))
                return false;
        }
        return descend(toGo - 1, count, visitor);
    }

    const Phase& m_phase;
    const PruningTable& m_table;
    int m_length = 0;
    std::uint64_t m_nodes = 0;
    /// By turns to go. A node's ancestors stay where they are until it is done with.
    std::array<std::array<Node, BatchSize + turnCount>, Path::capacity> m_levels;
};

} // namespace cubewright::two_phase
