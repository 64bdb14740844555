#pragma once

#include <QImage>
#include <QVideoFrame>

namespace cubewright {

/// A frame's picture, made smaller by a whole factor while its longer side stays at least `length`.
QImage imageOf(QVideoFrame frame, int length);

} // namespace cubewright
