#pragma once

#include "core/cube/painting.h"
#include "core/files/files.h"
#include "core/scan/grid.h"

#include <QImage>
#include <QTransform>
#include <optional>

namespace cubewright {

/// Looks for a face of each size from 2 to 7. The first call loads OpenCV. Any thread may call it.
Result<Grids> findGrids(const QImage& photo);

struct Photo {
    QImage image;
    Grids grids;
};

/// Reads image files side by side, upright and no larger than is of use, and finds their grids.
QList<Result<Photo>> loadPhotos(const QStringList& paths);

/// The size that some photos of one cube agree on, if any of them shows a grid.
std::optional<int> likeliestSize(std::span<const Grids> photos);

/// Maps the unit square onto an outline, unless that is folded over.
std::optional<QTransform> perspectiveOf(const Outline& outline);

struct FacePhoto {
    QImage image;
    Outline outline;
};

struct Reading {
    /// Need not be legal: the cube may be impossible, or the photos too poor.
    Painting painting;
    /// The positions whose colour the photos do not make sure, in order.
    std::vector<int> doubtful;
    /// By face, the clockwise quarter turns that its photo needed to lie as in the net.
    std::array<int, 6> turns{};
};

/// Reads the colours of all six faces together, in the order U R F D L B.
Reading readCube(int size, const std::array<FacePhoto, 6>& photos);

} // namespace cubewright
