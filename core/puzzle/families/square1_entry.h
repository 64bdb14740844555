#pragma once

#include "core/puzzle/families/posed_shape.h"

namespace cubewright {

/// A layer of a Square-1 has twelve wedges of 30°. An edge fills one, and a corner two.
inline constexpr int wedgeCount = 12;

/// Wedges are counted from the one at the front, towards the right.
int wedgeAt(QVector3D point);

/// A Square-1 is painted on a drum, which has a cap and a side sticker for each wedge.
std::unique_ptr<PosedShape::Rules> makeSquare1Entry(const PosedShape& shape);

} // namespace cubewright
