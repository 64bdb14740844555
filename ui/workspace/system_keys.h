#pragma once

#include <QKeySequence>

namespace cubewright {

/// These shortcuts, less any that this system or its input method takes for itself.
QList<QKeySequence> unlessTaken(QList<QKeySequence> shortcuts);

} // namespace cubewright
