#pragma once

#include "core/document/timeline.h"
#include "core/progress/progress.h"
#include "core/text/move_text.h"

namespace cubewright {

class Solvers;

/// A solve, move by move.
struct Reconstruction {
    struct Part {
        /// Empty for moves that nobody has named.
        QString name;
        Twists twists;
    };

    PuzzleState start;
    /// Unset for a puzzle that was entered.
    std::optional<Twists> scramble;
    std::vector<Part> parts;

    /// The scramble is a link's setup, or else the first line with moves. Comments name the parts, and lines
    /// without one belong to the next that has.
    static Reconstruction of(const TwistText& text);
    /// The solve that a point lies in, whole: from a scramble, a reset or an entered state to the next.
    static Reconstruction around(const Timeline& timeline, int point);

    bool hasNames() const;
    Twists twists() const;
    /// Headings and turns.
    std::vector<Entry> entries() const;

    /// With a scramble that gives its start, which an entered state must be solved for.
    Result<Reconstruction> withScramble(const Solvers& solvers, const Progress& progress) const;
    /// The moves, a part a line, with its name as a comment.
    QString movesText() const;
    /// The scramble and the moves, as of() reads them back.
    QString text() const;
};

/// Whether pasted text is a scramble and what follows it, and not moves to make from where the puzzle stands.
bool hasScramble(const TwistText& text);

/// The parts of a text whose first line is no scramble.
std::vector<Reconstruction::Part> partsOf(const TwistText& text, std::size_t firstLine = 0);

} // namespace cubewright
