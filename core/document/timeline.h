#pragma once

#include "core/cube/state.h"

#include <memory>
#include <optional>
#include <variant>

namespace cubewright {

/// Moves on a solved cube, so that they give the same state on a real one.
struct Scramble {
    Moves moves;
};

/// Back to the solved cube.
struct Reset {};

/// A cube that was entered, of any size.
struct SetState {
    CubeState state;
};

using Entry = std::variant<Move, Scramble, Reset, SetState>;

/// The moves of a turn or a scramble.
std::span<const Move> movesOf(const Entry& entry);

/// Lets lambdas stand as the cases of a std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

/// A start, and all that has happened to the cube since. Point N is the moment after N entries.
class Timeline {
    struct Node {
        Entry entry;
        int cubeSize = 0;
        int moveCount = 0;
        /// What it costs to get here from the last checkpoint, reset or entered state.
        int work = 0;
        /// The state here, kept now and then so that any point is quick to reach.
        std::shared_ptr<const CubeState> checkpoint;
    };

public:
    /// Entries that have been cut off.
    using Tail = std::vector<Node>;

    explicit Timeline(CubeState start = CubeState()) : m_start(std::move(start)) {}

    const CubeState& start() const { return m_start; }
    /// The number of entries, which is also the last point.
    int length() const { return static_cast<int>(m_nodes.size()); }
    const Entry& entry(int index) const { return m_nodes[index].entry; }

    CubeState stateAt(int point) const;
    int cubeSizeAt(int point) const { return point == 0 ? m_start.size() : m_nodes[point - 1].cubeSize; }
    /// Counted since the cube was last scrambled, reset or entered.
    int moveCountAt(int point) const { return point == 0 ? 0 : m_nodes[point - 1].moveCount; }
    /// The moves up to a point since the cube was last reset or entered, or from its last scramble on.
    Moves latestMovesAt(int point) const;
    /// The turns that lead from one point to another, either way, unless anything else lies between.
    std::optional<Moves> turnsBetween(int from, int to) const;

    void append(Entry entry);
    /// Exchanges the entries after a point for `tail`, which is empty or was cut off at the same state.
    void swapTail(int point, Tail& tail);

private:
    CubeState m_start;
    std::vector<Node> m_nodes;
};

} // namespace cubewright
