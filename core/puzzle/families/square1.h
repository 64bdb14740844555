#pragma once

#include "core/puzzle/families/posed_shape.h"

namespace cubewright {

/// The left half of its middle layer never moves.
NewShape makeSquare1();

} // namespace cubewright
