#pragma once

#include "core/picture/image.h"

namespace cubewright {

class Workspace;

/// Imports images on every core, with progress and Cancel. Hands over those that could be read, if there are
/// any, and reports the others.
void loadImages(Workspace& workspace, const QStringList& paths,
                const std::function<void(const std::vector<ImagePointer>&)>& loaded);

} // namespace cubewright
