#pragma once

#include "core/solve/attempt.h"
#include "core/solve/big/frame.h"
#include "core/solve/general/pieces.h"

namespace cubewright::big {

/// Adds turns of other layers to the moves of a frame, so that many pieces end in place and each orbit of
/// wings ends in an even order. The frame is not affected. Empty if the attempt was given up.
std::optional<Script> annealOpening(const Frame& frame, const Moves& frameMoves,
                                    std::span<const Pieces> orbits, const Attempt& attempt);

} // namespace cubewright::big
