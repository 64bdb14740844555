#pragma once

#include "core/puzzle/description.h"
#include "core/puzzle/shape.h"

namespace cubewright {

/// A facet that is yet to be laid out.
struct FacetPlan {
    QString name;
    QRgb colour = 0;
    QVector3D normal;
    float depth = 1;
};

/// A unit vector at some height, so many degrees round from the front towards the right.
QVector3D directionAt(double height, double degrees);

/// The solid, facets and net of a solid with a belt of facets around its upright axis. The net is that belt,
/// with the other facets above and below it, all upright.
void layOutBelted(PuzzleShape& shape, std::span<const FacetPlan> plans);

/// The solid, facets, net, colours and usual view of a description, with its faces at this depth.
void layOutRegular(PuzzleShape& shape, const Description& description, float depth);

/// A side in the frame of the facet that it lies on.
QPolygonF outlineOn(const Facet& facet, const Polyhedron::Side& side);

/// Moves the net so that these bounds of it begin at the origin.
void fitNet(PuzzleShape& shape, QRectF bounds);

/// The translated name of a facet's usual colour.
QString nameOfColour(QRgb colour);

} // namespace cubewright
