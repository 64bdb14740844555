#pragma once

#include "core/cube/scheme.h"

namespace cubewright {

/// Gives the colours of a legal painting identities and rotations that turns can reach. Colours leave open
/// which centre is which and how fixed centres are twisted: those stay as on the solved cube where they can.
CubeState identified(const Painting& painting, const Scheme& scheme, std::span<const Orbit> orbits);

} // namespace cubewright
