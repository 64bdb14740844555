#include "app/cli/command.h"

namespace cubewright::cli {

std::vector<Command> solverCommands()
{
    return {};
}

} // namespace cubewright::cli
