#pragma once

namespace cubewright {

class Workspace;

/// File > Share: a web page, a film or a diagram.
void installSharing(Workspace& workspace);

/// Edit > Copy Image.
void installCopyImage(Workspace& workspace);

} // namespace cubewright
