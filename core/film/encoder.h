#pragma once

#include "core/files/files.h"
#include "core/progress/progress.h"

#include <QImage>

namespace cubewright {

/// The endings of the films that can be written.
inline constexpr std::array filmEndings{"mp4", "webm", "gif"};

struct Footage {
    /// Both are even, as video needs them.
    QSize size;
    double seconds = 0;
    /// An opaque image of that size. Times mostly rise.
    std::function<QImage(double seconds)> frameAt;
};

bool isFilmPath(const QString& path);

/// The path of ffmpeg. A failure says what to install.
Result<QString> findEncoder();

/// Has an ffmpeg process make the film that the path's ending asks for. If that fails or is stopped, the path
/// is left as it was.
Result<void> writeFilm(const Footage& footage, const QString& path, const Progress& progress = {});

} // namespace cubewright
