#pragma once

#include "core/patterns/library.h"

class QWidget;

namespace cubewright {

class Workspace;

/// Asks for a pasted sheet, and adds its algorithms to the library. Says whether any were.
bool importSheet(Workspace& workspace, QWidget* parent);

void printPatterns(Workspace& workspace, QWidget* parent, const QList<Pattern>& patterns);
void savePatternsAsPdf(Workspace& workspace, QWidget* parent, const QList<Pattern>& patterns);

} // namespace cubewright
