#pragma once

namespace cubewright {

class Workspace;

/// Opens the pages under docs/ in a window of their own.
void showManual(Workspace& workspace);

} // namespace cubewright
