#pragma once

#include "core/cube/geometry.h"

#include <QPointF>
#include <bitset>
#include <vector>

namespace cubewright {

inline constexpr int maxScanSize = 7;

/// The longer side at which images are searched: enough for a 7×7×7 that fills a third of one.
inline constexpr int workingSide = 640;

/// The corners of a face in a photo, clockwise from the top left, as fractions of the photo's width and
/// height.
using Outline = std::array<QPointF, 4>;

/// One face of a cube in a photo.
struct Grid {
    /// Lies as `face` does in the net.
    Outline outline;
    /// Which face it would be if the photo's first grid were the front.
    Face face = Face::F;
    /// From 0 to 1, how much its cells look like the stickers of one whole face.
    float quality = 1;
    /// From 0 to 1, how crisp the borders between them are.
    float sharpness = 1;
    /// Row by row, the cells that do not hold a sticker with a rim all round, as under a finger.
    std::bitset<std::size_t{maxScanSize} * maxScanSize> rimless;
};

/// The faces that a photo shows, if its cube is of a certain size: none, one, or up to three that meet.
struct Grids {
    std::vector<Grid> faces;
    /// How much of the photo speaks for them.
    double score = 0;
};

using GridsBySize = std::array<Grids, maxScanSize + 1>;

/// What the plug-in exports as "findGrids". The pixels are rows of red, green and blue bytes.
using FindGrids = void(const uchar* pixels, int width, int height, qsizetype bytesPerLine,
                       GridsBySize& grids);

} // namespace cubewright
