#pragma once

#include "core/mesh/scene_writer.h"
#include "core/picture/look.h"
#include "core/progress/progress.h"
#include "core/puzzle/state.h"

namespace cubewright {

struct PuzzleToExport {
    PuzzleState state;
    Look look;
    PieceStyle style = PieceStyle::Classic;
    /// Twists that end in `state`. A GLB plays them as an animation.
    Twists animation;
};

/// The files beside an OBJ of a puzzle with this look.
QStringList objSideFiles(const QString& path, const Look& look);

/// The files of a model whose edge has these millimetres. A GLB is in metres, an OBJ or STL in millimetres.
/// An STL is the bare body, to put stickers on.
Result<std::vector<FileContents>> encodeModel(const PuzzleToExport& puzzle, double millimetres,
                                              ModelFormat format, const QString& path,
                                              const Progress& progress = {});

} // namespace cubewright
