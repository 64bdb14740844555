#pragma once

#include "core/picture/picture.h"
#include "core/puzzle/cube_shape.h"

#include <QList>

namespace cubewright {

/// A picture for some stickers of one facet, by identity. Without a picture, it clears them.
struct Placement {
    std::vector<int> stickers;
    PicturePointer picture;
};

using Placements = std::vector<Placement>;

/// Which picture each sticker carries. Copies share their data, facet by facet.
class Artwork {
public:
    explicit Artwork(const PuzzleShape& shape = *cubeShape(3))
        : m_shape(shape.shared_from_this()), m_facets(shape.facets.size())
    {
    }

    const PuzzleShape& shape() const { return *m_shape; }
    PicturePointer at(int sticker) const;
    void place(const Placement& placement);

    /// Each picture of a facet, with the stickers that show it.
    Placements placementsOn(int facet) const;
    Placements placements() const;

    /// Each image once, in the order of the stickers.
    std::vector<ImagePointer> images() const;

    PictureMask mask() const;
    bool isBare(int facet) const { return m_facets[facet].isEmpty(); }
    bool isSameOn(int facet, const Artwork& other) const;
    bool operator==(const Artwork& other) const
    {
        return shape() == other.shape() && m_facets == other.m_facets;
    }

private:
    ShapePointer m_shape;
    /// Empty for a facet that has no picture.
    std::vector<QList<PicturePointer>> m_facets;
};

/// Puts a picture on stickers: spread across those of each facet, or whole on each one.
Placements placementsFor(const PuzzleShape& shape, std::span<const int> stickers, Picture picture,
                         bool spread);

/// Shares images out in order: one for each facet or each sticker among these, until either runs out.
Placements dealImages(const PuzzleShape& shape, std::span<const int> stickers,
                      std::span<const ImagePointer> images, bool byFacet);

} // namespace cubewright
