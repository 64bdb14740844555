#pragma once

#include "app/cli/command.h"

namespace cubewright::cli {

Command trainCommand();

} // namespace cubewright::cli
