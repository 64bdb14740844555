#pragma once

#include "core/cube/orientation.h"

#include <QString>

namespace cubewright {

/// The order in which a cube in the hand shows its faces with the least turning.
inline constexpr std::array entryOrder{Face::F, Face::R, Face::B, Face::L, Face::U, Face::D};

/// Takes U and F to the faces that are on top and in front while a face is looked at as the net shows it.
Orientation lookingAt(Face face);

/// "Front", "Right" and so on.
QString faceTitle(Face face);

/// How to bring a face into view, going through entryOrder.
QString howToShow(Face face);

/// The face that a file's name speaks of, as in "U.jpg" or "my-cube-front.png".
std::optional<Face> faceNamedBy(const QString& path);

} // namespace cubewright
