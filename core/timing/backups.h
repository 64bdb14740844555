#pragma once

#include "core/files/files.h"
#include "core/timing/timed_solve.h"

namespace cubewright {

/// The solves in a backup of csTimer or of Twisty Timer. A failure is a phrase that says what is wrong, and
/// where.
Result<Solves> solvesInBackup(const QByteArray& bytes);

/// The same from a file. A failure is a sentence that names it.
Result<Solves> readBackup(const QString& path);

/// What an import of `found` solves has come to.
QString importSummary(std::size_t found, std::span<const TimedSolve> added);

/// A backup that csTimer imports.
QByteArray csTimerBackupOf(std::span<const TimedSolve> solves);

/// A table with a heading, for spreadsheets. Dates are in local time.
QByteArray csvOf(std::span<const TimedSolve> solves);

} // namespace cubewright
