#pragma once

#include "core/timing/timed_solve.h"

#include <QJsonObject>

namespace cubewright {

enum class LineKind {
    Unreadable,
    Solve,
    /// It only says that the solve of its puzzle and date is removed.
    Removal,
};

/// Reads a line of the log into a new solve, which shares what texts it can with an earlier one.
LineKind readLine(QByteArrayView line, TimedSolve& solve, const TimedSolve& earlier = {});

/// A solve as a line of the log has it.
QJsonObject jsonOf(const TimedSolve& solve);

/// Leaves out a field that is empty.
void setText(QJsonObject& fields, QLatin1StringView key, const QString& text);

} // namespace cubewright
