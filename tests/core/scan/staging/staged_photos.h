#pragma once

#include "core/cube/painting.h"
#include "core/cube/random_moves.h"

#include <QImage>

namespace cubewright::test {

enum class Build { BlackBody, WhiteBody, RoundTiles, Stickerless };

/// Careless photos are tilted until other faces show, and may have glare, fingers, a logo, a tiled wall
/// behind, uneven layers and a webcam's blur.
enum class Care { Careful, Careless };

/// Six made-up photos of a cube, in the order U R F D L B. Each has its own tilt, place, clutter and light,
/// under a tint and a dimness that all six share.
std::array<QImage, 6> stagedPhotos(const Painting& painting, Build build, Random& random,
                                   Care care = Care::Careful);

} // namespace cubewright::test
