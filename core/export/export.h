#pragma once

#include "core/export/print/printout.h"
#include "core/mesh/model_export.h"

namespace cubewright {

struct ExportOptions {
    /// The real puzzle's measures, for a sticker sheet and for 3D models.
    SheetOptions real;
    /// Heads printed pages and a web page.
    QString title;
    /// What a PDF holds.
    PrintParts parts;
    Card card;
    /// Needed for a web page, and for a printed solution.
    std::optional<Challenge> challenge;
    /// Appears on a web page when it is solved.
    QString message;

    PrintContents printContents() const { return {parts, title, card, challenge}; }
};

/// The other files that an export to `path` writes.
QStringList sideFilesOf(const QString& path, const Look& look);

/// Writes what the path's ending asks for: a .png or .svg net, a .pdf to print, a .html page to play, or a
/// .glb, .obj or .stl model. It replaces `path` and its side files, so the caller asks about those that
/// exist. If it fails, is stopped or throws std::bad_alloc, it writes none of them.
Result<void> exportPuzzle(const PuzzleToExport& puzzle, const QString& path, const ExportOptions& options,
                          const Progress& progress = {});

} // namespace cubewright
