#pragma once

#include "core/picture/palette.h"

#include <QImage>

namespace cubewright {

/// The colours of a puzzle in its usual view, in a square image with a clear ground.
QImage thumbnailOf(const PuzzleState& state, const Palette& palette, int pixels);

} // namespace cubewright
