#pragma once

#include "core/puzzle/state.h"

#include <QList>
#include <QString>

namespace cubewright {

/// What a link to Twizzle, alg.cubing.net, alg.garron.us or CubeDB shows.
struct Link {
    ShapePointer shape;
    QString setup;
    QString algorithm;
    /// Whether the setup gives the position after the algorithm, and not the one before.
    bool endsAtSetup = false;
    LowerCase lowerCase = LowerCase::Wide;
};

/// The stretch of a text that is a link.
struct Address {
    qsizetype start = 0;
    qsizetype length = 0;
};

/// The first two different links to those sites in a text. `plain` is the text with its comments blanked.
QList<Address> linksIn(const QString& text, const QString& plain);

/// Fails, with a translated sentence, for a puzzle that is not one of Cubewright's.
std::expected<Link, QString> parseLink(QString address);

/// A link that shows the moves solving the cube that they solve.
QString twizzleLink(const CubeState& solved, std::span<const Move> moves);

/// For any texts of moves. Unset for a cuboid, which Twizzle lacks.
std::optional<QString> twizzleLink(const PuzzleShape& shape, const QString& setup, const QString& algorithm);

} // namespace cubewright
