#pragma once

#include <QPainterPath>

namespace cubewright {

/// The symbol of one of so many facets, up to 20, in the middle of the unit square.
QPainterPath symbolOf(int facet, int facetCount);

} // namespace cubewright
