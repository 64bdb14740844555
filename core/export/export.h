#pragma once

#include "core/export/sheet_layout.h"
#include "core/mesh/model_export.h"

namespace cubewright {

struct ExportOptions {
    /// The real puzzle's measures, for a sticker sheet and for 3D models.
    SheetOptions real;
    /// Heads a sticker sheet.
    QString title;
};

/// The other files that an export to `path` writes.
QStringList sideFilesOf(const QString& path, const Look& look);

/// Writes what the path's ending asks for: a .png or .svg net, a .pdf sticker sheet, or a .glb, .obj or .stl
/// model. It replaces `path` and its side files, so the caller asks about those that exist. If it fails, is
/// stopped or throws std::bad_alloc, it writes none of them.
Result<void> exportPuzzle(const PuzzleToExport& puzzle, const QString& path, const ExportOptions& options,
                          const Progress& progress = {});

} // namespace cubewright
