#pragma once

#include "core/cube/move.h"

namespace cubewright {

/// What quarter turns of the whole cube, clockwise about a face, do to it.
Orientation rotationAbout(Face face, int turns);

/// At most two turns of the whole cube that have this effect: a tilt, and then a turn about the vertical.
Moves rotationMoves(int size, const Orientation& rotation);

} // namespace cubewright
