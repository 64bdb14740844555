#pragma once

#include <QString>

namespace cubewright {

/// Failures that every method words alike.
QString stoppedMessage();
QString noSolutionWithinMessage(int maxLength);

} // namespace cubewright
