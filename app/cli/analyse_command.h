#pragma once

#include "app/cli/command.h"

namespace cubewright::cli {

Command analyseCommand();

} // namespace cubewright::cli
