#pragma once

namespace cubewright::cli {

/// From now on, an exception that nothing catches, on any thread, ends the program with its cause and the
/// status Failed. So does a thread that cannot be started.
void failInsteadOfCrashing();

/// Translates the message for a lack of memory while there is still memory to do it.
void translateLastWords();

} // namespace cubewright::cli
