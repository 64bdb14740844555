#pragma once

#include "core/mesh/scene_writer.h"
#include "core/picture/look.h"

namespace cubewright {

struct CubeToExport {
    const CubeState& state;
    const Look& look;
    PieceStyle style;
    /// Of an edge.
    double millimetres;
    /// Moves that end in `state`, to be played as an animation.
    Moves animation;
};

/// A GLB is in metres, an OBJ or STL in millimetres. An STL is the bare body, to put stickers on.
Result<void> exportModel(const CubeToExport& cube, ModelFormat format, const QString& path);

} // namespace cubewright
