#pragma once

#include "core/cube/scheme.h"
#include "core/scan/colour_model.h"

namespace cubewright::scan {

/// By face, the clockwise quarter turns that make its photo lie as in the net.
using Turns = std::array<int, 6>;

/// The position in the photos, as they were taken, of a position in the net.
int positionInPhotos(int size, const Turns& turns, int position);

/// The colours, with each piece of a cube there once, that the photos make the most likely.
struct PieceFit {
    Painting painting;
    Turns turns{};
    /// Includes a little for each turned photo, for an unusual scheme and for an illegal assembly.
    double cost = 0;
};

/// The best few fits over all schemes and all ways to turn the photos, the best first.
std::vector<PieceFit> bestFits(int size, const Costs& costs);

} // namespace cubewright::scan
