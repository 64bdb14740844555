#pragma once

#include "core/diagram/diagram.h"

#include <QBrush>
#include <QPen>

namespace cubewright {

/// One filled shape of a diagram. A typical sticker has length 1, and y runs downwards.
struct Figure {
    QPainterPath outline;
    QColor colour;
    QPen edge{Qt::NoPen};
    /// What lies over the colour.
    QBrush picture;
};

/// The nearest last.
using Figures = std::vector<Figure>;

Figures solidView(const Diagram& diagram);
Figures topView(const Diagram& diagram);

/// Black plastic with a rim, which also closes the seams between pieces.
Figure plasticFigure(const QPolygonF& outline);

/// The tile of a sticker, where a transform takes it from its facet's frame.
Figure tileFigure(const Diagram& diagram, int sticker, const QPainterPath& tile, const QTransform& fromFacet);

/// A dark arrow with a light edge, which has a head at its start too if it `isDouble`.
Figure arrowFigure(const QLineF& line, double width, bool isDouble);

/// From a facet's frame to the plane of a view.
QTransform projectionOf(const Facet& facet, const QQuaternion& toView);

} // namespace cubewright
