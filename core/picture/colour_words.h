#pragma once

#include "core/picture/look.h"

namespace cubewright {

/// The user may have chosen any colours, so this is the nearest that has a name.
QString colourInWords(QRgb colour);

/// The one piece that has these stickers, such as "The white-green edge". Empty for several pieces.
QString pieceInWords(const PuzzleShape& shape, std::span<const int> identities, const Palette& palette);

} // namespace cubewright
