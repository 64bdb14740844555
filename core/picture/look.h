#pragma once

#include "core/picture/artwork.h"
#include "core/picture/palette.h"

namespace cubewright {

/// What is printed on a cube's stickers.
struct Look {
    Palette palette;
    Artwork artwork;

    /// Whether nothing lies over a face's colour.
    bool isPlain(Face face) const { return artwork.isBare(face) && !palette.symbols; }
};

} // namespace cubewright
