#pragma once

#include "core/puzzle/shape.h"

namespace cubewright {

/// The part of a facet, less its rounded edges, that lies between two depths along an axis.
QPolygonF stripOf(const Facet& facet, QVector3D axis, float top, float bottom);

/// The place of an arrow that lies on a facet, along layers that turn.
struct TurnArrow {
    /// Its length, by its width.
    static constexpr float proportion = 4;

    QVector3D middle;
    /// Has length 1.
    QVector3D along;
    float width = 0;
};

/// None where the twist's layers do not cross the facet.
std::vector<TurnArrow> turnArrowsOn(const PuzzleShape& shape, const Facet& facet, Twist twist);

/// The edge of a cube that looks as large as the puzzle.
float extentOf(const PuzzleShape& shape);

} // namespace cubewright
