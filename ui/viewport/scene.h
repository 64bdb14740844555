#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/turn_animator.h"

#include <QVector4D>

namespace cubewright {

/// One placing of a mesh: its x runs along `right`, its y along `up`, and its z outwards at length 1.
struct Patch {
    QVector3D centre;
    QVector3D right;
    QVector3D up;
    /// The part of a texture that it shows: left, top, width and height.
    QVector4D cells{0, 0, 1, 1};
};

using Patches = std::vector<Patch>;

/// What can be seen of a cube.
struct CubeParts {
    /// Tiles or, where there are no pieces, whole sides of boxes.
    Patches stickers;
    Patches pieceSides;
    /// Squares of bare plastic.
    Patches walls;
};

/// A side of a piece, and a tile, for each place.
CubeParts piecesOf(const View& view, const std::optional<LayerTurn>& turn);

/// At most three boxes, whatever the size.
CubeParts boxesOf(const View& view, const std::optional<LayerTurn>& turn);

/// Lines along `right`: the cube's twelve edges, or those of every piece on its surface.
Patches edgesOf(int size, const std::optional<LayerTurn>& turn, bool everyPiece);

} // namespace cubewright
