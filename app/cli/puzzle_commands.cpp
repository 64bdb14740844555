#include "app/cli/command.h"

namespace cubewright::cli {

std::vector<Command> puzzleCommands()
{
    return {};
}

} // namespace cubewright::cli
