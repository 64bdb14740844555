#pragma once

#include "core/picture/palette.h"
#include "core/solve/solver.h"

namespace cubewright {

/// A move for someone who knows no notation: "Turn the right face away from you."
QString moveInWords(const PuzzleShape& shape, Twist twist);

/// How to hold a real puzzle so that it matches this one.
QString holdInWords(const PuzzleState& state, const Palette& palette);

/// A sticker by which that is told, and the side on which it is.
struct Landmark {
    int sticker = 0;
    QString side;
};
/// None for a puzzle that changes shape.
std::vector<Landmark> landmarksOf(const PuzzleState& state);

/// A step's words, with the names of these colours.
QString explanationOf(const Step& step, const Palette& palette);

QString methodName(Method method);

} // namespace cubewright
