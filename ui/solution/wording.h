#pragma once

#include "core/cube/state.h"
#include "core/picture/palette.h"
#include "core/solve/solver.h"

namespace cubewright {

/// A move for someone who knows no notation: "Turn the right face away from you."
QString moveInWords(int size, Move move);

/// How to hold a real cube so that it matches this one.
QString holdInWords(const CubeState& state, const Palette& palette);

/// The one piece that has these stickers, such as "The white-green edge". Empty for several pieces.
QString pieceInWords(int size, std::span<const int> identities, const Palette& palette);

QString methodName(Method method);

} // namespace cubewright
