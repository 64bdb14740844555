#include "ui/timer/times.h"

#include <QFileInfo>
#include <deque>
#include <mutex>
#include <ranges>

namespace cubewright {

/// Makes changes to the log in their order, in whichever thread asks.
class Times::Writer {
public:
    using Change = std::function<Result<void>(const SolveLog&)>;

    void queue(Change change)
    {
        const std::scoped_lock lock(m_queueMutex);
        m_queue.push_back(std::move(change));
    }

    Result<void> flush()
    {
        const std::scoped_lock lock(m_fileMutex);
        while (const Change change = next()) {
            const bool wasKnown = stamp() == m_known;
            if (Result<void> result = change(m_log); !result)
                return result;
            m_known = wasKnown ? std::optional(stamp()) : std::nullopt;
            const std::scoped_lock queueLock(m_queueMutex);
            m_queue.pop_front();
        }
        return {};
    }

    /// Nothing if only this has written since the last reading.
    Result<std::optional<Sessions>> read(bool isForced)
    {
        const std::scoped_lock lock(m_fileMutex);
        if (std::exchange(m_known, stamp()) == m_known && !isForced)
            return std::nullopt;
        Result<Solves> solves = m_log.read();
        if (!solves) {
            m_known.reset();
            return failure(solves.error());
        }
        return bySession(std::move(*solves));
    }

private:
    using Stamp = std::pair<qint64, QDateTime>;

    Stamp stamp() const
    {
        const QFileInfo file(m_log.path());
        return {file.size(), file.lastModified()};
    }

    Change next()
    {
        const std::scoped_lock lock(m_queueMutex);
        return m_queue.empty() ? Change() : m_queue.front();
    }

    const SolveLog m_log;
    std::mutex m_queueMutex;
    std::deque<Change> m_queue;
    std::mutex m_fileMutex;
    std::optional<Stamp> m_known;
};

Times::Times(QObject* parent) : QObject(parent), m_writer(std::make_shared<Writer>())
{
    refresh();
    for (const Job* job : {&m_reading, &m_writing})
        connect(job, &Job::failed, this, &Times::failed);
}

Times::~Times()
{
    std::ignore = flush();
}

void Times::refresh()
{
    if (m_reading.isRunning()) {
        m_isReadingStale = true;
        return;
    }
    m_reading.start(
        [writer = m_writer, isForced = std::exchange(m_isReadingStale, false)](const Progress&) {
            // Solves that are not written yet would vanish from the list.
            return writer->flush() ? writer->read(isForced) : std::nullopt;
        },
        [this](Result<std::optional<Sessions>> read) {
            if (!read) {
                emit failed(read.error());
            } else if (m_isReadingStale) {
                refresh();
            } else if (*read) {
                m_sessions = std::move(**read);
                emit reloaded();
            }
        });
}

std::span<const TimedSolve> Times::solvesOf(const Session& session) const
{
    const auto found = m_sessions.find(session);
    return found == m_sessions.end() ? std::span<const TimedSolve>() : found->second;
}

std::vector<Session> Times::sessions() const
{
    return m_sessions | std::views::keys | std::ranges::to<std::vector>();
}

void Times::add(const TimedSolve& solve)
{
    write([solve](const SolveLog& log) { return log.add(solve); });
    Solves& solves = m_sessions[solve.session];
    solves.push_back(solve);
    emit changed(solve.session, solves.size() - 1);
}

void Times::amend(const Session& session, std::size_t index, Penalty penalty, const QString& note)
{
    TimedSolve& solve = m_sessions.at(session).at(index);
    if (solve.penalty == penalty && solve.note == note)
        return;
    solve.penalty = penalty;
    solve.note = note;
    write([solve](const SolveLog& log) { return log.amend(solve); });
    emit changed(session, index);
}

void Times::remove(const Session& session, std::size_t index)
{
    Solves& solves = m_sessions.at(session);
    write([solve = solves.at(index)](const SolveLog& log) { return log.remove(solve); });
    solves.erase(solves.begin() + static_cast<std::ptrdiff_t>(index));
    emit changed(session, index);
}

void Times::remove(const Session& session)
{
    write([session](const SolveLog& log) { return log.remove(session); });
    m_sessions.erase(session);
    emit reloaded();
}

void Times::rename(const Session& session, const QString& name)
{
    write([session, name](const SolveLog& log) { return log.rename(session, name); });
    if (auto renamed = m_sessions.extract(session)) {
        renamed.key().name = name;
        for (TimedSolve& solve : renamed.mapped())
            solve.session.name = name;
        m_sessions.insert(std::move(renamed));
    }
    emit reloaded();
}

Result<void> Times::flush()
{
    return m_writer->flush();
}

void Times::write(std::function<Result<void>(const SolveLog&)> change)
{
    m_isReadingStale = m_reading.isRunning();
    m_writer->queue(std::move(change));
    m_writing.start([writer = m_writer](const Progress&) { return writer->flush(); },
                    [this](const Result<void>& written) {
                        if (!written)
                            emit failed(written.error());
                    });
}

} // namespace cubewright
