#pragma once

#include "core/solve/big/model/skeleton.h"
#include "core/solve/big/model/subcube.h"
#include "core/solve/restart.h"

namespace cubewright::big {

/// A bar is a row of centres at one depth that lies across the reduced layers, and so turns as one T-centre.
/// While a subcube is reduced, the layers outside it are free to turn with the face or not. This sets them so
/// that many bars grow by the subcube's two layers, and returns the whole cube's moves. Empty if it was
/// stopped. `isPictured` says by face whether a bar needs its very own pieces, and not only their colour.
std::optional<Moves> annealBars(const CubeState& state, const std::array<bool, 6>& isPictured,
                                const Subcube& subcube, const Moves& moves, const Restart& restart,
                                NodeCount& nodes);

} // namespace cubewright::big
