#pragma once

#include "core/cube/notation.h"
#include "core/puzzle/cube_shape.h"

#include <QStringList>
#include <optional>

namespace cubewright {

/// A mistake in a text: the translated sentence that explains it, and the stretch to mark.
struct TextFault {
    QString sentence;
    qsizetype start = 0;
    qsizetype length = 0;
    /// If the stretch has two meanings, a text for each that can take its place.
    QStringList readings;
};

/// What a text says to do.
struct MoveText {
    /// A link's own, or else the one that was asked for.
    int size = 3;
    /// Of a link only: the moves from a solved cube to its start.
    std::optional<Moves> setup;
    Moves moves;
    /// The part that was read, if more than comments was left out.
    QString excerpt;

    /// The setup, and then the moves.
    Moves allMoves() const;
};

/// Reads whatever a user typed or pasted: notation, a line of someone's notes, or a link. Where `lowerCase`
/// is not given, the text decides.
std::expected<MoveText, TextFault> readText(const QString& text, int size,
                                            std::optional<LowerCase> lowerCase = {});

/// What a text says to do with any puzzle.
struct TwistText {
    /// A line that has twists.
    struct Line {
        /// How many twists there are up to its end.
        std::size_t end = 0;
        /// Its comment, or else its label.
        QString remark;
    };

    /// A link's own, or else the one that was asked for.
    ShapePointer shape;
    /// Of a link only: the twists from a solved puzzle to its start.
    std::optional<Twists> setup;
    Twists twists;
    /// The part that was read, if more than comments was left out.
    QString excerpt;
    /// Empty for a text of very many lines.
    std::vector<Line> lines;

    /// The setup, and then the twists.
    Twists allTwists() const;
};

/// Only a link's twists are known to be free to turn.
std::expected<TwistText, TextFault> readText(const QString& text, const PuzzleShape& shape,
                                             std::optional<LowerCase> lowerCase = {});

/// For twists to be made from this state: one that is blocked is a fault.
std::expected<TwistText, TextFault> readText(const QString& text, const PuzzleState& from,
                                             std::optional<LowerCase> lowerCase = {});

/// All of the moves in a text that is for a cube of this size.
std::expected<Moves, TextFault> readMoves(const QString& text, int size);

QString moveText(int size, Move move);
QString moveText(int size, std::span<const Move> moves);

} // namespace cubewright
