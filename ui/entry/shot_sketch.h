#pragma once

#include "core/cube/geometry.h"

#include <QPalette>
#include <QRectF>

class QPainter;

namespace cubewright {

/// A photo to take: of a face, or of the corner that lies in some direction.
struct WantedShot {
    Vector towards{0, 0, 1};

    bool isCorner() const { return dot(towards, towards) > 1; }
};

/// Draws a cube in a viewfinder as that photo would show it, with an arrow for how to turn it there.
void sketchShot(QPainter& painter, const QRectF& bounds, WantedShot shot, const QPalette& palette);

} // namespace cubewright
