#pragma once

#include "core/mesh/scene_writer.h"
#include "core/picture/look.h"
#include "core/progress/progress.h"

namespace cubewright {

struct CubeToExport {
    CubeState state;
    Look look;
    PieceStyle style = PieceStyle::Classic;
    /// Moves that end in `state`. A GLB plays them as an animation.
    Moves animation;
};

/// The files beside an OBJ of a cube with this look.
QStringList objSideFiles(const QString& path, const Look& look);

/// The files of a model whose edge has these millimetres. A GLB is in metres, an OBJ or STL in millimetres.
/// An STL is the bare body, to put stickers on.
Result<std::vector<FileContents>> encodeModel(const CubeToExport& cube, double millimetres,
                                              ModelFormat format, const QString& path,
                                              const Progress& progress = {});

} // namespace cubewright
