#pragma once

#include "core/picture/image.h"

class QFile;

// What importImage() shares with the plug-ins that read image files.

namespace cubewright {

struct ImportedPixels {
    /// Upright and in sRGB.
    QImage image;
    /// Whether JPEG would do it no harm.
    bool isPhoto = false;
};

/// The function `readImage` of a plug-in. `format` is Qt's name for what the file holds, and `length` that of
/// the longer side: at most, or for a drawing exactly. A failure is a cause, to stand after a colon.
using ReadImage = void(QFile& file, const QByteArray& format, int length, Result<ImportedPixels>& result);

/// Reads an image file as importImage() does, but only to be looked at: no longer than `length`, and in
/// Format_RGB32 or Format_ARGB32. Throws std::bad_alloc.
Result<QImage> readImageFile(const QString& path, int length);

} // namespace cubewright
