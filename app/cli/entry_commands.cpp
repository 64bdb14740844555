#include "app/cli/command.h"

namespace cubewright::cli {

std::vector<Command> entryCommands()
{
    return {};
}

} // namespace cubewright::cli
