#pragma once

#include "core/puzzle/shape.h"

#include <QPainterPath>

namespace cubewright {

/// The columns and rows of a facet whose stickers are all unit squares.
std::optional<QSize> gridOf(const PuzzleShape& shape, int facet);
/// Whether every facet is such a grid.
bool hasSquareStickers(const PuzzleShape& shape);

/// Makes rounded tiles of convex outlines. A run of like outlines costs no more than one.
class TileCutter {
public:
    /// No tile gives up more than `mostShare` of the way from its edges to its middle.
    TileCutter(double inset, double radius, double mostShare = 0.4)
        : m_inset(inset), m_radius(radius), m_mostShare(mostShare)
    {
    }

    double insetOf(const QPolygonF& outline) const;
    QPainterPath tileOf(const QPolygonF& outline);

private:
    double m_inset;
    double m_radius;
    double m_mostShare;
    QPolygonF m_outline;
    QPainterPath m_tile;
};

/// Whether one outline is the other, moved.
bool isTranslateOf(const QPolygonF& outline, const QPolygonF& other);

} // namespace cubewright
