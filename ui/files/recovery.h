#pragma once

namespace cubewright {

class FileActions;
class Workspace;

/// Offers the work that crashes have left behind, if there is any, the newest first.
void offerRecovery(Workspace& workspace, FileActions& files);

} // namespace cubewright
