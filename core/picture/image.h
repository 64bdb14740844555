#pragma once

#include "core/files/files.h"

#include <QImage>
#include <memory>

namespace cubewright {

inline constexpr int maxImageLength = 2560;
inline constexpr int maxImageMegapixels = 256;

/// An image as a puzzle keeps it: JPEG or PNG, upright, in sRGB, without metadata.
struct Image {
    QByteArray bytes;
    /// The hash of the bytes, with the ending of their format.
    QString name;
    QSize size;

    /// Decodes it with each side divided by `reduction`. Null if memory is short.
    QImage decode(int reduction = 1) const;
};

using ImagePointer = std::shared_ptr<const Image>;

/// Reads any image file that a user chooses. A vector drawing is made `drawingLength` pixels long, and any
/// other file that it links to is left out. Throws std::bad_alloc.
Result<ImagePointer> importImage(const QString& path, int drawingLength = 2048);

/// Takes back the bytes of an Image. Null if they are not what importImage() makes.
ImagePointer restoreImage(const QByteArray& bytes);

/// JPEG where that is allowed and nothing is transparent, or else PNG. Throws std::bad_alloc for a null
/// image, and where memory is short.
QByteArray encodeImage(const QImage& image, bool mayLoseDetail);

/// Name filters for every format that importImage() reads, such as *.png.
QStringList imageNameFilters();

struct FoundImages {
    /// The files themselves, and the images that lie directly in the folders, sorted as a file manager does.
    QStringList images;
    /// What else the folders hold, unless it is hidden.
    QStringList others;
};

FoundImages findImages(const QStringList& filesAndFolders);
QStringList imagesIn(const QStringList& filesAndFolders);

} // namespace cubewright
