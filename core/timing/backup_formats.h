#pragma once

#include "core/timing/backups.h"

namespace cubewright {

/// The readers that solvesInBackup() chooses between.
Result<Solves> solvesOfCsTimer(const QByteArray& json);
Result<Solves> solvesOfTwistyTimer(const QString& text);

/// The date of a backup's milliseconds since 1970, unless they are out of all reason.
QDateTime backupDate(double milliseconds);

} // namespace cubewright
