#pragma once

#include "core/picture/image_cache.h"
#include "core/picture/look.h"

class QPainter;

namespace cubewright {

/// For each facet, what lies over its colour when the puzzle is solved: a square as long as the shape's
/// facetSpan(). Null where there is nothing, and facets beyond its end have nothing either.
using FacetImages = std::vector<QImage>;

/// Paints a picture in its frame, without clipping it. Its caption keeps within `shownPart`. False if there
/// was no memory for its image.
bool paintPicture(QPainter& painter, const Picture& picture, const QPolygonF& shownPart, ImageCache& cache);

/// Paints a sticker's colour, picture or symbol over a convex `area` that may exceed it. The painter has its
/// facet's frame, but from the first corner of its outline. Throws std::bad_alloc.
void paintSticker(QPainter& painter, const Look& look, int sticker, const QPolygonF& area, ImageCache& cache);

/// The pictures and symbols of a facet on a transparent ground, or a null image if it has none. Throws
/// std::bad_alloc.
QImage renderFacet(const Look& look, int facet, int stickerPixels, ImageCache& cache);
FacetImages renderFacets(const Look& look, int stickerPixels, ImageCache& cache);

} // namespace cubewright
