#pragma once

#include "core/files/files.h"
#include "core/timing/timed_solve.h"

#include <map>

namespace cubewright {

/// Every timed solve, in a file from which neither a crash nor a second instance loses any. A change touches
/// only its own lines.
class SolveLog {
public:
    explicit SolveLog(QString path = userDataPath("times.jsonl")) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

    /// In the order in which they were added. Solves that the file only marks as removed are taken out of it.
    Result<Solves> read() const;

    Result<void> add(const TimedSolve& solve) const;
    /// Adds those that it lacks, all or none, and returns them. A solve is known by its time, its scramble
    /// and the second of its date, whichever session it is in by now.
    Result<Solves> merge(std::span<const TimedSolve> solves) const;
    /// Takes over a solve's penalty and note.
    Result<void> amend(const TimedSolve& solve) const;
    /// These two leave nothing of the solves in the file.
    Result<void> remove(const TimedSolve& solve) const;
    Result<void> remove(const Session& session) const;
    Result<void> rename(const Session& session, const QString& name) const;

private:
    QString m_path;
};

using Sessions = std::map<Session, Solves>;
Sessions bySession(Solves solves);

} // namespace cubewright
