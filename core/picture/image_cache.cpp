#include "core/picture/image_cache.h"

namespace cubewright {

QImage ImageCache::decoded(const Image& image, double scale)
{
    int reduction = 1;
    while (reduction < maxImageLength && 2 * reduction * scale <= 1)
        reduction *= 2;
    const std::pair key(image.name, reduction);

    QMutexLocker lock(&m_mutex);
    if (const QImage* cached = m_images.object(key))
        return *cached;
    lock.unlock();
    QImage result = image.decode(reduction);
    lock.relock();
    if (!result.isNull())
        m_images.insert(key, new QImage(result), result.sizeInBytes());
    return result;
}

} // namespace cubewright
