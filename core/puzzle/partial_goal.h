#pragma once

#include "core/puzzle/shape.h"

#include <QStringList>

namespace cubewright {

/// What a goal asks of a piece. Pieces that look alike may take each other's places.
enum class Demand : std::uint8_t { Nothing, Place, Orientation, Both };

/// Some of what makes a puzzle solved.
struct PartialGoal {
    /// By piece. Empty for the solved puzzle.
    std::vector<Demand> demands;
    /// Says what orientation is. Facets rank by how nearly they face up or down in this frame, and then to
    /// the front or back. A piece is oriented when its first sticker by rank lies on the first facet of its
    /// place.
    QQuaternion frame;

    Demand demandOf(int piece) const { return demands.empty() ? Demand::Both : demands[piece]; }
    /// Of some stickers, the one whose facet ranks first.
    int leadingSticker(const PuzzleShape& shape, std::span<const int> stickers) const;

    /// By identity, the stickers that are drawn grey: all but the leading one where only orientation matters.
    std::vector<bool> ignoredStickers(const PuzzleShape& shape) const;

    /// The same goal for the pieces to whose places one of the shape's rotations takes these.
    PartialGoal rotated(const PuzzleShape& shape, const QQuaternion& rotation) const;

    bool operator==(const PartialGoal&) const = default;
};

/// For a 3×3×3, whose pieces are named by their faces: "D DF DFR".
PartialGoal goalOfPieces(const PuzzleShape& shape, const QString& solved, const QString& oriented);

/// The goals that a puzzle has by name, "solved" first.
QStringList goalNames(const PuzzleShape& shape);

/// Letter case does not matter. A failure lists the names.
Result<PartialGoal> goalNamed(const PuzzleShape& shape, const QString& name);

/// What people call a named goal, translated.
QString goalTitle(const QString& name);

} // namespace cubewright
