#pragma once

#include "core/timing/solve_log.h"
#include "ui/jobs/job.h"

namespace cubewright {

/// The logged solves, by session. A change shows at once, and is written off the GUI thread. One that cannot
/// be written is tried again with the next.
class Times : public QObject {
    Q_OBJECT

public:
    /// Begins to read the log.
    explicit Times(QObject* parent = nullptr);
    ~Times() override;

    /// Reads the log, unless it is as this knows it.
    void refresh();

    /// Oldest first.
    std::span<const TimedSolve> solvesOf(const Session& session) const;
    std::vector<Session> sessions() const;

    void add(const TimedSolve& solve);
    void amend(const Session& session, std::size_t index, Penalty penalty, const QString& note);
    void remove(const Session& session, std::size_t index);
    void remove(const Session& session);
    /// To a name that no session of the puzzle has.
    void rename(const Session& session, const QString& name);

    /// Writes what is outstanding, here and now.
    Result<void> flush();

signals:
    /// A session's solves are other ones from an index on.
    void changed(const cubewright::Session& session, std::size_t first);
    /// Anything may be different.
    void reloaded();
    void failed(const QString& sentence);

private:
    class Writer;

    void write(std::function<Result<void>(const SolveLog&)> change);

    std::shared_ptr<Writer> m_writer;
    Sessions m_sessions;
    /// Whether something was changed or asked for since the reading began.
    bool m_isReadingStale = false;
    Job m_reading;
    Job m_writing;
};

} // namespace cubewright
