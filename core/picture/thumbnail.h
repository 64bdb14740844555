#pragma once

#include "core/cube/state.h"
#include "core/picture/palette.h"

#include <QImage>

namespace cubewright {

/// The top, front and right faces' colours, seen from their corner, in a square image with a clear ground.
QImage thumbnailOf(const CubeState& state, const Palette& palette, int pixels);

} // namespace cubewright
