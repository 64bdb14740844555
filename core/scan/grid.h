#pragma once

#include <QPointF>
#include <array>

namespace cubewright {

inline constexpr int maxScanSize = 7;

/// The corners of a face in a photo, clockwise from the top left, as fractions of the photo's width and
/// height.
using Outline = std::array<QPointF, 4>;

struct Grid {
    Outline outline;
    /// How much of the photo speaks for it. 0 means that there is no such grid.
    double score = 0;
};

/// By size, the likeliest grid of that size in one photo.
using Grids = std::array<Grid, maxScanSize + 1>;

/// What the plug-in exports as "findGrids". The pixels are rows of red, green and blue bytes.
using FindGrids = void(const uchar* pixels, int width, int height, qsizetype bytesPerLine, Grids& grids);

} // namespace cubewright
