#pragma once

#include "core/picture/palette.h"
#include "core/solve/solver.h"

namespace cubewright {

/// A move for someone who knows no notation: "Turn the right face away from you."
QString moveInWords(const PuzzleShape& shape, Twist twist);

/// How to hold a real puzzle so that it matches this one.
QString holdInWords(const PuzzleState& state, const Palette& palette);

/// The one piece that has these stickers, such as "The white-green edge". Empty for several pieces.
QString pieceInWords(const PuzzleShape& shape, std::span<const int> identities, const Palette& palette);

QString methodName(Method method);

} // namespace cubewright
