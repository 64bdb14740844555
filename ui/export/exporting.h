#pragma once

#include "core/export/export.h"

class QWidget;

namespace cubewright {

class Workspace;

/// File > Export and File > Print.
void installExport(Workspace& workspace);

/// Asks for a file with this ending and exports the puzzle to it. False if the user chose none.
bool exportAs(Workspace& workspace, QWidget* parent, const QString& ending, const QString& kind,
              ExportOptions options, bool animated = false);

/// The measures that the user last gave for their puzzle of this shape.
SheetOptions realPuzzle(const PuzzleShape& shape);
void rememberRealPuzzle(const PuzzleShape& shape, const SheetOptions& options);

} // namespace cubewright
