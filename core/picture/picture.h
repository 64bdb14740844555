#pragma once

#include "core/picture/image.h"

#include <QRect>
#include <QTransform>

namespace cubewright {

/// How an image sits in its frame. By default it is centred and just covers it.
struct Crop {
    static constexpr double minZoom = 0.25;
    static constexpr double maxZoom = 8;

    double zoom = 1;
    /// Of the image's centre from the frame's, in stickers.
    QPointF offset;
    /// Clockwise.
    double degrees = 0;
    bool flipped = false;

    bool operator==(const Crop&) const = default;
};

/// An image, a caption or both, as they are put on stickers of one facet.
struct Picture {
    static constexpr int maxCaptionLength = 200;

    ImagePointer image;
    /// The part of the facet that it is spread across. Empty if each sticker shows all of it.
    QRectF block;
    Crop crop;
    QString caption;

    /// From its frame to the facet's, for a sticker with this outline.
    QTransform frameToFacet(const QPolygonF& outline) const;
    /// The part of its frame, in the frame's own measure, that a sticker or those with it can show.
    QPolygonF shownPart(const QPolygonF& outline, const QPolygonF& facetOutline) const;
    QSizeF frameSize() const { return block.isEmpty() ? QSizeF(1, 1) : block.size(); }

    /// How many of the image's pixels lie across one unit of its frame.
    double pixelsPerSticker() const;

    /// From the image's pixels to stickers, measured from the frame's top left corner.
    QTransform imageToFrame() const;

    /// Pulls the image back until it leaves no more of the frame bare than its zoom makes necessary.
    void keepInFrame();
};

using PicturePointer = std::shared_ptr<const Picture>;

} // namespace cubewright
