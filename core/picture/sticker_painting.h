#pragma once

#include "core/picture/image_cache.h"
#include "core/picture/look.h"

class QPainter;

namespace cubewright {

/// For each face, what lies over its colour when the cube is solved. Null where there is nothing.
using FaceImages = std::array<QImage, 6>;

/// Paints a picture without clipping it. The painter's unit is a sticker, and its origin the frame's corner.
/// False if there was no memory for its image.
bool paintPicture(QPainter& painter, const Picture& picture, ImageCache& cache);

/// Paints a sticker's colour, picture or symbol over `area`. The sticker is the unit square; `area` may
/// exceed it. Throws std::bad_alloc.
void paintSticker(QPainter& painter, const Look& look, int sticker, const QRectF& area, ImageCache& cache);

/// The pictures and symbols of a face on a transparent ground, or a null image if it has none. Throws
/// std::bad_alloc.
QImage renderFace(const Look& look, Face face, int stickerPixels, ImageCache& cache);
FaceImages renderFaces(const Look& look, int stickerPixels, ImageCache& cache);

} // namespace cubewright
