#pragma once

#include "core/cube/painting.h"

#include <optional>

namespace cubewright {

/// Fills in the stickers that have the same colour on every legal cube, of any scheme, that agrees with what
/// is painted. There is no result where it is plain that no legal cube does.
std::optional<Painting> completed(const Painting& painting);

} // namespace cubewright
