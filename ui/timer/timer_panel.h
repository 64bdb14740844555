#pragma once

#include "core/timing/timed_solve.h"

namespace cubewright {

class FileActions;
class Practice;
class Workspace;

/// The Timer tab of Practice. `replay` is called when the user wants to see a solve again.
void installTimer(Workspace& workspace, Practice& practice, FileActions& files,
                  std::function<void(const Recording&)> replay);

} // namespace cubewright
