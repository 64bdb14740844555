#pragma once

#include "core/export/print/printout.h"

class QWidget;

namespace cubewright {

class Workspace;

/// Asks for a printer, and prints what `make` lays out for its paper. False if nothing is being printed.
bool printPages(Workspace& workspace, QWidget* parent, const QString& title, const QPageSize& paper,
                int pageCount, const std::function<Result<Printout>(const QPageSize&)>& make);

} // namespace cubewright
