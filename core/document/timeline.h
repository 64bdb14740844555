#pragma once

#include "core/puzzle/state.h"

#include <memory>
#include <optional>
#include <variant>

namespace cubewright {

/// Twists on a solved puzzle, so that they give the same state on a real one.
struct Scramble {
    Twists twists;
};

/// Back to the solved puzzle.
struct Reset {};

/// A puzzle that was entered, of any shape.
struct SetState {
    PuzzleState state;
};

/// Names the stage of a solve that the turns after it make. It changes nothing.
struct Heading {
    static constexpr int maxLength = 200;

    QString name;
};

using Entry = std::variant<Twist, Scramble, Reset, SetState, Heading>;

/// Whether the state after an entry owes nothing to the one before.
bool startsAfresh(const Entry& entry);

/// The twists of a turn or a scramble.
std::span<const Twist> twistsOf(const Entry& entry);

/// Makes an entry on a state, as far as it can, and returns the twist that is blocked if one is. Only a state
/// that can be blocked is kept up to date.
std::optional<Twist> blockedIn(const Entry& entry, PuzzleState& state);

/// Lets lambdas stand as the cases of a std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

/// A start, and all that has happened to the puzzle since. Point N is the moment after N entries.
class Timeline {
    struct Node {
        Entry entry;
        /// Kept alive by the start, or by the last entered state.
        const PuzzleShape* shape = nullptr;
        int moveCount = 0;
        /// What it costs to get here from the last checkpoint, reset or entered state.
        int work = 0;
        /// The state here, kept now and then so that any point is quick to reach.
        std::shared_ptr<const PuzzleState> checkpoint;
    };

public:
    /// Entries that have been cut off.
    using Tail = std::vector<Node>;

    explicit Timeline(PuzzleState start = PuzzleState()) : m_start(std::move(start)) {}

    const PuzzleState& start() const { return m_start; }
    /// The number of entries, which is also the last point.
    int length() const { return static_cast<int>(m_nodes.size()); }
    const Entry& entry(int index) const { return m_nodes[index].entry; }

    PuzzleState stateAt(int point) const;
    const PuzzleShape& shapeAt(int point) const
    {
        return point == 0 ? m_start.shape() : *m_nodes[point - 1].shape;
    }
    /// Counted since the puzzle was last scrambled, reset or entered.
    int moveCountAt(int point) const { return point == 0 ? 0 : m_nodes[point - 1].moveCount; }
    /// The last point up to this one at which the puzzle was scrambled, reset or entered, or else 0.
    int latestStartAt(int point) const;
    /// The twists up to a point since the puzzle was last reset or entered, or from its last scramble on.
    Twists latestTwistsAt(int point) const;
    /// The turns that lead from one point to another, either way, unless it starts afresh between them.
    std::optional<Twists> turnsBetween(int from, int to) const;

    void append(Entry entry);
    /// Exchanges the entries after a point for `tail`, which is empty or was cut off at the same state.
    void swapTail(int point, Tail& tail);

private:
    PuzzleState m_start;
    std::vector<Node> m_nodes;
};

} // namespace cubewright
