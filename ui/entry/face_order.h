#pragma once

#include "core/puzzle/entry_rules.h"

#include <QString>

namespace cubewright {

/// The order in which a cube in the hand shows its faces with the least turning.
inline constexpr std::array entryOrder{Face::F, Face::R, Face::B, Face::L, Face::U, Face::D};

/// A chart's facets in the order in which they are entered: that one, where they lie as a cube's do.
std::vector<int> entryOrderOf(const PuzzleShape& chart);

/// How to hold a puzzle so that a facet is in front as the net shows it. For Viewport::showHeld().
QQuaternion lookingAt(const PuzzleShape& chart, int facet);

/// Says how to bring a facet of a puzzle, of which this much is known, into view.
QString guidanceFor(const EntryRules& rules, const Colours& shown, int facet);

/// "Front", "Right" and so on.
QString faceTitle(Face face);

/// How to bring a face into view, going through entryOrder.
QString howToShow(Face face);

} // namespace cubewright
