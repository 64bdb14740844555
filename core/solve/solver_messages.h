#pragma once

#include <QString>

namespace cubewright {

/// Failures that every method words alike.
QString stoppedMessage();
QString noSolutionWithinMessage(int maxLength);

/// The activity of a method that has a solution already.
QString shorteningMessage();

} // namespace cubewright
