#pragma once

#include "core/picture/artwork.h"
#include "core/picture/palette.h"

namespace cubewright {

/// What is printed on a cube's stickers.
struct Look {
    Palette palette;
    Artwork artwork;
};

} // namespace cubewright
