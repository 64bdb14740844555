#pragma once

#include "core/mesh/piece_model.h"

#include <QPolygonF>

namespace cubewright {

/// The meshes of one side of a piece, around its middle, with z outwards from its plane.
struct SideForm {
    /// That of a unit cube, as the model has it.
    static SideForm modelled(const PieceModel& model);
    /// For an anticlockwise outline: a bevelled pad with an inset tile or, without a sticker, a flat side
    /// that is shaded as if it were bevelled. Either ends at the outline, so the sides of a piece close up.
    static SideForm around(const QPolygonF& outline, bool hasSticker, const PieceModel& model);

    Mesh plastic;
    Mesh tile;
    bool isModelled = false;
};

} // namespace cubewright
