#pragma once

#include "core/cube/painting.h"

namespace cubewright {

/// Fills in the stickers that have the same colour on every legal cube, of any scheme, that agrees with what
/// is painted. Where no legal cube does, nothing is filled in.
Painting completed(const Painting& painting);

} // namespace cubewright
