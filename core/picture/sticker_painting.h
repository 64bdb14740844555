#pragma once

#include "core/picture/caption.h"
#include "core/picture/image_cache.h"
#include "core/picture/look.h"

#include <map>

namespace cubewright {

/// For each facet, what lies over its colour when the puzzle is solved: a square as long as the shape's
/// facetSpan(). Null where there is nothing, and facets beyond its end have nothing either.
using FacetImages = std::vector<QImage>;

/// Paints the stickers of a look, to which it refers. A caption is laid out once for all that share it.
class StickerPainter {
public:
    StickerPainter(const Look& look, ImageCache& cache) : m_look(look), m_cache(cache) {}

    /// Paints a sticker's picture in the picture's frame, without clipping it. False if there was no memory
    /// for its image.
    bool paintPicture(QPainter& painter, int sticker);
    /// The two parts of that.
    bool paintImageOf(QPainter& painter, int sticker);
    void paintCaptionOf(QPainter& painter, int sticker);

    /// Paints a sticker's colour, picture or symbol over a convex `area` that may exceed it. The painter has
    /// its facet's frame, but from the first corner of its outline. Throws std::bad_alloc.
    void paintSticker(QPainter& painter, int sticker, const QPolygonF& area);

private:
    const Look& m_look;
    ImageCache& m_cache;
    /// With the outline of the sticker that it was last laid out for.
    std::map<const Picture*, std::pair<QPolygonF, CaptionInk>> m_captions;
};

/// The pictures and symbols of a facet on a transparent ground, or a null image if it has none. Throws
/// std::bad_alloc.
QImage renderFacet(const Look& look, int facet, int stickerPixels, ImageCache& cache);
FacetImages renderFacets(const Look& look, int stickerPixels, ImageCache& cache);
/// The same on the facet's colour, about this many pixels long.
QImage renderOpaqueFacet(const Look& look, int facet, int pixels, ImageCache& cache);

} // namespace cubewright
