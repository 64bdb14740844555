#pragma once

#include "core/cube/painting.h"
#include "core/cube/random_moves.h"

#include <QImage>
#include <functional>

namespace cubewright::test {

enum class Build { BlackBody, WhiteBody, RoundTiles, Stickerless };

/// Careless photos are tilted until other faces show, and may have glare, fingers, a logo, a tiled wall
/// behind, uneven layers and a webcam's blur.
enum class Care { Careful, Careless };

/// Six made-up photos of a cube, in the order U R F D L B. Each has its own tilt, place, clutter and light,
/// under a tint and a dimness that all six share.
std::array<QImage, 6> stagedPhotos(const Painting& painting, Build build, Random& random,
                                   Care care = Care::Careful);

/// Two made-up photos from opposite corners, any way up.
std::array<QImage, 2> stagedCorners(const Painting& painting, Build build, Random& random,
                                    Care care = Care::Careful);

/// An order in which each face follows a neighbour.
inline constexpr std::array wholeTour{Face::F, Face::R, Face::B, Face::L, Face::U, Face::F, Face::D};

/// Hands over the frames of a cube that is turned from face to face, with motion blur, a moving glare, and a
/// thumb that covers part of each face at first.
void stageFilm(const Painting& painting, Build build, Random& random, std::span<const Face> tour,
               const std::function<void(const QImage&)>& take);

/// The same as a video file. It needs ffmpeg.
bool writeFilm(const QString& path, const Painting& painting, Random& random,
               std::span<const Face> tour = wholeTour);

} // namespace cubewright::test
