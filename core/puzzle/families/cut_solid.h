#pragma once

#include "core/puzzle/description.h"
#include "core/puzzle/families/posed_shape.h"

namespace cubewright {

/// The puzzle of a canonical description. A failure says why its cuts make none.
Result<NewShape> makeCutSolid(const Description& description);

} // namespace cubewright
