#pragma once

#include "core/document/document.h"
#include "core/progress/progress.h"

namespace cubewright {

class Workspace;

/// What a document is called in titles and in the names of files that are made from it.
QString titleOf(const Document& document);

/// Has `write` write a file as a job, and tells the user how that went. Calls `then` if it went well.
void writeAsJob(Workspace& workspace, const QString& path, std::function<Result<void>(const Progress&)> write,
                const std::function<void()>& then = {});

void reportSaved(Workspace& workspace, const QString& path);

} // namespace cubewright
