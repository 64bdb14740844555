#pragma once

#include "core/patterns/library.h"

class QWidget;

namespace cubewright {

/// The user's own file, and the patterns that come with the program.
PatternLibrary usersLibrary();

/// Asks for a name, which begins as the pattern's, and before another of that name is replaced. Says why it
/// fails. Returns what was saved.
std::optional<Pattern> saveToLibrary(QWidget* parent, const Pattern& pattern);

} // namespace cubewright
