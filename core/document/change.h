#pragma once

#include "core/puzzle/twist.h"

#include <chrono>
#include <optional>

namespace cubewright {

/// Where an edit comes from.
enum class Source : std::uint8_t {
    /// A key, a drag or a menu.
    User,
    /// Text that was pasted or typed.
    Paste,
    Replay,
    Solution,
    /// Work that the user began earlier has finished.
    Job,
};

/// The kinds of edit that a gate tells apart.
enum class Edit : std::uint8_t { Turn, State, Playhead, Design, UndoRedo };

/// What a command, or the opening or saving of a puzzle, has done to a document.
struct Change {
    Source source = Source::User;
    std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now();

    /// Another puzzle has taken the last one's place. Everything else is then set too.
    bool opened = false;
    bool design = false;
    /// The state is another one, perhaps of another shape, and `turns` is empty.
    bool jumped = false;
    /// The turns that have led to the state, if they are few enough to watch.
    Twists turns;
    /// The timeline's entries from this index on are new.
    std::optional<int> firstNewEntry;

    bool movesPuzzle() const { return jumped || !turns.empty(); }
};

} // namespace cubewright
