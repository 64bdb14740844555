#pragma once

#include "core/document/record.h"
#include "core/export/sheet_layout.h"

namespace cubewright {

struct ExportOptions {
    /// The real cube's measures, for a sticker sheet and for 3D models.
    SheetOptions real;
    /// Heads a sticker sheet.
    QString title;
    /// Whether a GLB plays the turns since the cube was last reset or entered, with its scramble.
    bool animated = false;
};

/// Writes what the path's ending asks for: a .png or .svg net, a .pdf sticker sheet, or a .glb, .obj or .stl
/// model.
Result<void> exportPuzzle(const Puzzle& puzzle, const QString& path, const ExportOptions& options);

} // namespace cubewright
