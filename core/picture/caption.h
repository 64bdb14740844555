#pragma once

#include "core/picture/picture.h"

#include <QPainterPath>

class QPainter;

namespace cubewright {

/// A picture's caption as it is set in the picture's frame.
struct CaptionInk {
    QPainterPath letters;
    /// The size of the type.
    double em = 0;
};

/// Wraps a caption into convex outlines in the picture's frame, those of its stickers, so that no letter lies
/// in a gap. Only letters that are several stickers high, and lose nothing by it, run across the gaps.
/// `whole` is the convex part of the frame that holds the stickers.
CaptionInk layOutCaption(const Picture& picture, std::span<const QPolygonF> stickers, const QPolygonF& whole);

/// The colour that a caption is written in, on stickers of this colour.
QRgb captionColour(const Picture& picture, QRgb ground);

/// Gives the letters an edge where they would not stand out by themselves.
void paintCaption(QPainter& painter, const CaptionInk& ink, const Picture& picture, QRgb ground);

} // namespace cubewright
