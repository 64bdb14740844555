#pragma once

#include "core/document/design.h"
#include "core/document/timeline.h"

namespace cubewright {

/// All that a file holds.
struct Puzzle {
    Puzzle() = default;
    explicit Puzzle(PuzzleState start) : timeline(std::move(start)) {}

    PuzzleState state() const { return timeline.stateAt(playhead); }
    const PuzzleShape& shape() const { return timeline.shapeAt(playhead); }
    Look look() const { return design.lookOf(shape()); }
    Twists latestTwists() const { return timeline.latestTwistsAt(playhead); }

    /// Adds an entry at the timeline's end, and puts the playhead there.
    void append(Entry entry)
    {
        timeline.append(std::move(entry));
        playhead = timeline.length();
    }

    Design design;
    Timeline timeline;
    /// The point of the timeline that is on show.
    int playhead = 0;
};

/// The designs that a puzzle of format version 1 has had, for Undo and Redo to reach.
struct DesignHistory {
    struct Step {
        /// The point of the timeline at which the design became this.
        int point = 0;
        Design design;
    };

    /// From the plain design on. Empty for any later format.
    std::vector<Step> steps;
    /// The other steps had been undone.
    int applied = 0;
};

/// Tells whether a file is still the one that was read or written. That of a missing file is the default.
struct FileStamp {
    qint64 bytes = -1;
    /// In milliseconds since 1970.
    qint64 modified = 0;

    bool operator==(const FileStamp&) const = default;
};

/// The file that a puzzle belongs to, as it was when the puzzle was last read from it or written to it.
struct Origin {
    /// Empty for a puzzle that has no file.
    QString path;
    FileStamp stamp;
};

/// A puzzle as it comes from a file or a recovery copy.
struct LoadedPuzzle : Puzzle {
    DesignHistory designs;
    Origin origin;
};

} // namespace cubewright
