#pragma once

#include "core/picture/image.h"

#include <QCache>
#include <QMutex>

namespace cubewright {

/// Keeps the images that were decoded last, at the resolution that was asked for. Thread-safe.
class ImageCache {
public:
    /// The image at no less than `scale` times its size, and at less than twice that where it can be. Null
    /// if memory is short.
    QImage decoded(const Image& image, double scale);

private:
    QMutex m_mutex;
    QCache<std::pair<QString, int>, QImage> m_images{96LL << 20};
};

} // namespace cubewright
