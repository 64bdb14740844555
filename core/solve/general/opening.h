#pragma once

#include "core/solve/big/attempt.h"
#include "core/solve/general/pieces.h"

namespace cubewright::big {

/// Adds turns of inner layers to some face turns, so that many pieces end in place and each orbit of wings
/// ends in an even order. Corners and middle edges are not affected. Empty if the attempt was given up.
std::optional<Script> annealOpening(int size, std::span<const Pieces> orbits, const Moves& faceTurns,
                                    const Attempt& attempt);

} // namespace cubewright::big
