#pragma once

#include "core/cube/state.h"
#include "core/picture/picture.h"

#include <QList>

namespace cubewright {

/// A picture for some stickers of one face, by identity. Without a picture, it clears them.
struct Placement {
    std::vector<int> stickers;
    PicturePointer picture;
};

using Placements = std::vector<Placement>;

/// Which picture each sticker carries. Copies share their data, face by face.
class Artwork {
public:
    explicit Artwork(int size = 3) : m_size(size) {}

    int size() const { return m_size; }
    PicturePointer at(int sticker) const;
    void place(const Placement& placement);

    /// Each picture of a face, with the stickers that show it.
    Placements placementsOn(Face face) const;
    Placements placements() const;

    /// Each image once, in the order of the stickers.
    std::vector<ImagePointer> images() const;

    PictureMask mask() const;
    bool isBare(Face face) const { return m_faces[indexOf(face)].isEmpty(); }
    bool isSameOn(Face face, const Artwork& other) const;
    bool operator==(const Artwork&) const = default;

private:
    int m_size;
    /// Empty for a face that has no picture.
    std::array<QList<PicturePointer>, 6> m_faces;
};

/// The identities of all stickers of a face.
std::vector<int> stickersOf(int size, Face face);

/// The column and row at which a sticker is at home.
QPoint cellOf(int size, int sticker);

/// Puts a picture on stickers: spread across those of each face, or whole on each one.
Placements placementsFor(int size, std::span<const int> stickers, Picture picture, bool spread);

/// Shares images out in order: one for each face or each sticker among these, until either runs out.
Placements dealImages(int size, std::span<const int> stickers, std::span<const ImagePointer> images,
                      bool byFace);

} // namespace cubewright
