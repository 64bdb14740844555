#pragma once

#include <QPolygonF>

namespace cubewright {

/// All of these take convex, open polygons, in either direction, and keep that direction.

QPointF middleOf(const QPolygonF& outline);

/// How far a point inside is from the nearest edge.
double clearanceOf(const QPolygonF& outline, QPointF point);

/// The part where the dot product with `normal` is at most `depth`.
QPolygonF clippedOutline(const QPolygonF& outline, QPointF normal, double depth);

/// With each edge moved inwards, or for a negative distance outwards. Edges may vanish, and so may all.
QPolygonF insetOutline(const QPolygonF& outline, double distance);

/// With each corner made an arc of so many segments. The radius shrinks where the edges are too short for it.
QPolygonF roundedOutline(const QPolygonF& outline, double radius, int segments);

} // namespace cubewright
