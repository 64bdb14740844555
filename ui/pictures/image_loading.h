#pragma once

#include "core/picture/image.h"

namespace cubewright {

class Workspace;

/// Imports images on every core, with progress and Cancel, until `room` of them are read. Hands those over,
/// if there are any, and says what it left out.
void loadImages(Workspace& workspace, const FoundImages& found, qsizetype room,
                const std::function<void(const std::vector<ImagePointer>&)>& loaded);

} // namespace cubewright
