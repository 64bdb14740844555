#pragma once

#include "core/picture/sticker_painting.h"
#include "core/puzzle/state.h"

#include <optional>

namespace cubewright {

/// Where the stickers of an unfolded puzzle lie when it is fitted into a rectangle. It refers to the state.
class NetLayout {
public:
    /// Below this pitch a sticker has no room for a gap, a sign or a picture's detail.
    static constexpr double smallestDetailedPitch = 5;

    NetLayout(const PuzzleState& state, const QRectF& bounds);
    NetLayout(PuzzleState&&, const QRectF&) = delete;

    const PuzzleState& state() const { return m_state; }
    /// The length of a typical sticker.
    double stickerPitch() const { return m_fit.m11(); }
    /// On the solved puzzle.
    QTransform facetTransform(int facet) const { return m_state.shape().facets[facet].toNet * m_fit; }
    QPolygonF facetOutline(int facet) const;
    /// From the frame of the facet that the sticker at a position belongs to.
    QTransform transformAt(int position) const { return m_state.netTransformAt(position) * m_fit; }
    QPolygonF outlineAt(int position) const;
    QPointF middleAt(int position) const;
    std::optional<int> positionAt(QPointF point) const;
    /// Where an arrow key leads. `direction` has length 1.
    std::optional<int> positionBeside(int position, QPointF direction) const;

private:
    const PuzzleState& m_state;
    QTransform m_fit;
};

/// Cuts the picture to its tile beforehand, because SVG output cannot clip. Throws std::bad_alloc.
void paintPictureOn(QPainter& painter, const QPainterPath& tile, const QBrush& picture);

/// Paints an unfolded puzzle, with each picture turned as its sticker is. False if there was no memory for
/// all of it.
bool paintNet(QPainter& painter, const NetLayout& layout, const Palette& palette, const FacetImages& facets);

} // namespace cubewright
