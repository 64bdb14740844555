#pragma once

#include "core/files/files.h"
#include "core/scan/grid.h"
#include "core/scan/reading.h"

#include <QImage>

namespace cubewright {

/// Looks for a cube of each size from 2 to 7. The first call loads OpenCV. Any thread may call it.
Result<GridsBySize> findGrids(const QImage& image);

struct Photo {
    QImage image;
    GridsBySize grids;
    /// The face that it is said to show, lying as in the net. The pieces may know better.
    std::optional<Face> claim;
};

/// Reads image files side by side, upright and no larger than is of use, and finds their grids.
QList<Result<Photo>> loadPhotos(const QStringList& paths);

/// By file, the face that its name speaks of, as in "U.jpg" or "my-cube-front.png". Empty unless each names
/// another.
std::vector<Face> facesNamedBy(const QStringList& paths);

/// What is worked out from the photos unless it is given.
struct ScanOptions {
    std::optional<int> size;
    std::optional<bool> mirrored;
};

/// Reads a cube from photos of its faces or its corners, in any order and any way up. A source in the reading
/// is the index of a photo.
Reading readCube(std::span<const Photo> photos, const ScanOptions& options = {});

} // namespace cubewright
