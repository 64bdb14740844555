#pragma once

#include "core/puzzle/cube_types.h"
#include "core/puzzle/state.h"

namespace cubewright {

/// The N×N×N. Its facets, stickers and positions are numbered as core/cube numbers them.
ShapePointer cubeShape(int size);

/// The facets, net and solid of any box around the origin, without their stickers.
void layOutBox(PuzzleShape& shape, QVector3D low, QVector3D high);

} // namespace cubewright
