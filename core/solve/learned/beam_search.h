#pragma once

#include "core/solve/learned/network.h"

#include <functional>
#include <optional>

namespace cubewright::learned {

struct Beam {
    /// How many cubes are kept after each move.
    int width = 1;
    int maxLength = 0;
    int threads = 1;
};

/// Follows the moves that the network rates best. `proceed` is asked before each move, with the moves so far.
std::optional<Moves> beamSearch(const Network& network, const Cubies& cube, const Beam& beam,
                                const std::function<bool(int)>& proceed);

} // namespace cubewright::learned
