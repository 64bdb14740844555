#pragma once

#include "core/scan/grid.h"

#include <QPainterPath>

namespace cubewright {

/// The lines of a grid with `size` rows, on an image that is drawn in `bounds`.
QPainterPath linesOf(const Outline& outline, int size, const QRectF& bounds);

/// The largest place for an image in the middle of some room.
QRectF fitted(QSize image, const QRectF& room);

} // namespace cubewright
