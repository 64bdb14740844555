#pragma once

#include "core/cube/validity.h"
#include "core/scan/arrangement.h"

namespace cubewright::scan {

/// The colours, with each piece of a cube there once, that an arrangement of the faces makes the most likely.
struct PieceFit {
    Arrangement arrangement;
    Painting painting;
    /// Includes the arrangement's prior, and a little for an illegal assembly.
    double cost = 0;
};

/// The best few fits over all schemes and all ways to put the faces together, the best first.
std::vector<PieceFit> bestFits(const Inspector& inspector, int size, const Costs& costs, const Clues& clues);

/// By position in the net, how much more it would cost to have the pieces there once and another colour on
/// that sticker.
std::vector<float> marginsOf(const Inspector& inspector, const PieceFit& fit, const Costs& costs);

} // namespace cubewright::scan
