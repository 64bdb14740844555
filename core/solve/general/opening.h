#pragma once

#include "core/solve/big/frame.h"
#include "core/solve/general/pieces.h"
#include "core/solve/restart.h"

namespace cubewright::big {

/// Adds turns of other layers to the moves of a frame, so that many pieces end in place and each orbit of
/// wings ends in an even order. The frame is not affected. Empty if the restart was given up.
std::optional<Script> annealOpening(const Frame& frame, const Moves& frameMoves,
                                    std::span<const Pieces> orbits, const Restart& restart);

} // namespace cubewright::big
