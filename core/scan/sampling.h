#pragma once

#include "core/scan/grid.h"

#include <QImage>
#include <QTransform>
#include <QVector3D>
#include <optional>

namespace cubewright {

/// Maps the unit square onto an outline, unless that is folded over.
std::optional<QTransform> perspectiveOf(const Outline& outline);

} // namespace cubewright

namespace cubewright::scan {

/// What one sticker looks like in one photo.
struct Sample {
    /// Red, green and blue, from 0 to 255.
    QVector3D rgb;
    /// 1 for a sticker of one colour, less under a logo or a finger, and 0 for one that was not seen.
    float clarity = 0;
};

/// A face, row by row.
using Samples = std::vector<Sample>;

/// Two coordinates that shading leaves alone, and the logarithm of the brightness.
QVector3D lookOf(QVector3D rgb);

/// A grid and the image that it lies on.
struct PlacedGrid {
    const QImage* image = nullptr;
    const Grid* grid = nullptr;
};

/// The stickers under some grids, whose images come from one camera.
std::vector<Samples> samplesUnder(int size, const std::vector<PlacedGrid>& grids);

/// A face after clockwise quarter turns.
Samples turned(int size, const Samples& face, int turns);

} // namespace cubewright::scan
