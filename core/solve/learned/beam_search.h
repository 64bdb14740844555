#pragma once

#include "core/solve/learned/network.h"
#include "core/solve/solver.h"

#include <functional>
#include <optional>

namespace cubewright::learned {

struct BeamOptions {
    /// How many cubes are kept after each move.
    int width = 1;
    int maxLength = 0;
    int threads = 1;
};

/// Follows the moves that the network rates best. `proceed` is asked before each move, with the moves so far.
/// It adds to `nodes` the cubes that the network rates.
std::optional<Moves> beamSearch(const Network& network, const Cubies& cube, const BeamOptions& beam,
                                const std::function<bool(int)>& proceed, NodeCount& nodes);

} // namespace cubewright::learned
