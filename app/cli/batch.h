#pragma once

#include "app/cli/command.h"

namespace cubewright::cli {

/// Answers the lines of standard input on several threads, and prints the answers in order as they come.
/// A failure takes its line's place and makes the status Failed. A blank line gets a blank line.
Status answerEachLine(int threads, const std::function<Result<QString>(const QString&)>& answer);

} // namespace cubewright::cli
