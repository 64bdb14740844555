#pragma once

#include <QColor>
#include <QImage>
#include <new>

// Short of memory, Qt makes null images and carries on. These turn that into std::bad_alloc.

namespace cubewright {

/// Passes on an image that can be null only for want of memory.
inline QImage allocated(QImage image)
{
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

inline QImage blankImage(QSize size, QImage::Format format, const QColor& colour)
{
    QImage image = allocated(QImage(size, format));
    image.fill(colour);
    return image;
}

/// Headroom for a library that is yet to be loaded, or that starts threads of its own.
inline constexpr qsizetype libraryHeadroom = 64 << 20;

/// Comes before a step in which a library allocates up to this much, and does not say whether it could.
inline void requireHeadroom(qsizetype bytes = 0)
{
    constexpr qsizetype forSmallThings = 4 << 20;
    // A call, because the compiler may leave out a new-expression whose result is unused.
    operator delete(operator new(bytes + forSmallThings));
}

} // namespace cubewright
