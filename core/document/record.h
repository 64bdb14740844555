#pragma once

#include "core/mesh/piece_style.h"
#include "core/picture/look.h"

#include <optional>
#include <variant>

namespace cubewright {

/// Who made a puzzle, for a gift or for coursework.
struct OwnerCard {
    static constexpr int maxFieldLength = 200;

    QString name;
    QString group;
    QString id;
    ImagePointer portrait;
    bool showOnOpen = false;

    bool isEmpty() const { return name.isEmpty() && group.isEmpty() && id.isEmpty() && !portrait; }
    bool operator==(const OwnerCard&) const = default;
};

/// Moves on a solved cube, so that they give the same state on a real one.
struct Scramble {
    Moves moves;
};

/// Back to the solved cube, with its look unchanged.
struct Reset {};

/// A state of another size also takes the pictures off.
struct SetState {
    CubeState state;
    std::optional<Palette> palette;
};

/// One change to a puzzle: what a command does, and what a file stores.
using Record = std::variant<Move, Scramble, Reset, SetState, Palette, Placements, PieceStyle, OwnerCard>;

/// Everything about a puzzle that turns leave alone.
struct Design {
    Look look;
    PieceStyle style = PieceStyle::Classic;
    OwnerCard card;
};

/// A puzzle at one point of its history.
struct Snapshot {
    explicit Snapshot(const CubeState& start) : state(start), design{{{}, Artwork(start.size())}} {}

    void apply(const Record& record);

    CubeState state;
    Design design;
};

/// All that a file holds.
struct Puzzle {
    CubeState start;
    /// Those from the cursor on have been undone.
    std::vector<Record> records;
    std::size_t cursor = 0;

    /// Adds a record to a puzzle that has none undone.
    void append(Record record);
    Snapshot current() const;
    /// The moves up to the cursor since the cube was last reset or entered, or from its last scramble on.
    Moves latestMoves() const;
};

/// The moves of a turn or a scramble.
std::span<const Move> movesOf(const Record& record);

/// Whether the state after it owes nothing to the state before.
bool replacesState(const Record& record);
bool changesState(const Record& record);
bool changesDesign(const Record& record);

/// The size of a cube after a record.
int sizeAfter(const Record& record, int size);

/// Lets lambdas stand as the cases of a std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace cubewright
