#pragma once

#include "core/picture/image.h"

#include <QRect>
#include <QTransform>
#include <array>
#include <optional>
#include <span>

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

enum class CaptionPosition { Top, Middle, Bottom };

/// What each position is called in puzzle files.
inline constexpr std::array captionPositionKeys{"top", "middle", "bottom"};

/// How a caption is written. What is unset is chosen to suit the picture.
struct Lettering {
    static constexpr double minSize = 0.2;

    /// A font family.
    QString font;
    std::optional<QRgb> colour;
    /// As a share of the largest type that fits.
    std::optional<double> size;
    std::optional<CaptionPosition> position;

    bool operator==(const Lettering&) const = default;
};

/// An image, a caption or both, as they are put on stickers of one facet.
struct Picture {
    static constexpr int maxCaptionLength = 200;

    ImagePointer image;
    /// The part of the facet that it is spread across. Empty if each sticker shows all of it.
    QRectF block;
    Crop crop;
    QString caption;
    Lettering lettering;

    double captionSize() const { return lettering.size.value_or(image ? 0.6 : 1); }
    CaptionPosition captionPosition() const
    {
        return lettering.position.value_or(image ? CaptionPosition::Bottom : CaptionPosition::Middle);
    }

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
