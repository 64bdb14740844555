#pragma once

#include "core/picture/artwork.h"
#include "core/picture/palette.h"

namespace cubewright {

/// What is printed on a puzzle's stickers.
struct Look {
    Palette palette;
    Artwork artwork;

    /// Whether nothing lies over a facet's colour.
    bool isPlain(int facet) const { return artwork.isBare(facet) && !palette.symbols; }
};

} // namespace cubewright
