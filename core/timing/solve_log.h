#pragma once

#include "core/files/files.h"
#include "core/timing/timed_solve.h"

namespace cubewright {

/// Every timed solve, in a file from which neither a crash nor a second instance loses any.
class SolveLog {
public:
    explicit SolveLog(QString path) : m_path(std::move(path)) {}

    /// Oldest first. Solves that the file only marks as removed are taken out of it.
    std::vector<TimedSolve> solves(const PuzzleShape& shape) const;

    Result<void> add(const TimedSolve& solve) const;
    /// Leaves nothing of it in the file.
    Result<void> remove(const TimedSolve& solve) const;

private:
    QString m_path;
};

/// A table with a heading, for spreadsheets.
QByteArray csvOf(std::span<const TimedSolve> solves);

} // namespace cubewright
