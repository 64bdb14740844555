#pragma once

namespace cubewright {

class FileActions;
class Workspace;

/// Lets the window close only when its files are written, and all that is unsaved has been asked about.
void installClosing(Workspace& workspace, FileActions& files);

} // namespace cubewright
