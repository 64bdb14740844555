#pragma once

#include "app/cli/command.h"

namespace cubewright::cli {

Command findCommand();

} // namespace cubewright::cli
