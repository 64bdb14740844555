#pragma once

#include "app/cli/command.h"

namespace cubewright::cli {

/// Writes a line of results to standard output, at once. Ends the program if that fails.
void printResult(const QString& line);

/// Writes a line of progress or explanation to standard error.
void printMessage(const QString& line);

/// Reports bad input or failed work.
Status fail(const QString& sentence);

[[noreturn]] void exitWithBadUsage(const QString& sentence);

/// All of standard input, in the encoding that its byte-order mark names, or else UTF-8.
Result<QString> readInput();

/// Hands over each line of standard input as soon as it is there, decoded as readInput() does.
Status forEachInputLine(const std::function<void(const QString&)>& handle);

} // namespace cubewright::cli
