#pragma once

#include "core/puzzle/families/posed_shape.h"

namespace cubewright {

inline constexpr int maxCuboidLayers = 10;

/// With so many layers along x, y and z.
NewShape makeCuboid(std::array<int, 3> sizes);

NewShape makeMirrorCube();

} // namespace cubewright
