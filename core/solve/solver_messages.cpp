#include "core/solve/solver_messages.h"

#include <QCoreApplication>

namespace cubewright {

QString stoppedMessage()
{
    return QCoreApplication::translate("Solver", "The search was stopped before it found a solution.");
}

QString noSolutionWithinMessage(int maxLength)
{
    return QCoreApplication::translate("Solver", "No solution of at most %n move(s) was found.", nullptr,
                                       maxLength);
}

QString shorteningMessage()
{
    return QCoreApplication::translate("Solver", "Looking for a shorter solution");
}

} // namespace cubewright
