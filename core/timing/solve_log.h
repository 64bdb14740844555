#pragma once

#include "core/files/files.h"
#include "core/timing/timed_solve.h"

namespace cubewright {

/// Every timed solve, in a file that only ever grows, so that a crash or a second instance loses none.
class SolveLog {
public:
    explicit SolveLog(QString path) : m_path(std::move(path)) {}

    /// Oldest first.
    std::vector<TimedSolve> solves(int size) const;

    Result<void> add(const TimedSolve& solve) const;
    Result<void> remove(const TimedSolve& solve) const;

private:
    QString m_path;
};

/// A table with a heading, for spreadsheets.
QByteArray csvOf(std::span<const TimedSolve> solves);

} // namespace cubewright
