#include "ui/solution/solve_runner.h"

#include <QtConcurrentRun>

namespace cubewright {

struct SolveRunner::Job {
    std::stop_source stop;
    QMutex mutex;
    SolveProgress latest;

    void report(const SolveProgress& progress)
    {
        const QMutexLocker lock(&mutex);
        latest.activity = progress.activity;
        latest.fraction = progress.fraction;
        if (progress.best)
            latest.best = progress.best;
    }

    SolveProgress take()
    {
        const QMutexLocker lock(&mutex);
        return {latest.activity, latest.fraction, std::exchange(latest.best, {})};
    }
};

SolveRunner::SolveRunner(QObject* parent) : QObject(parent)
{
    m_poll.setInterval(250);
    connect(&m_poll, &QTimer::timeout, this, [this] { emit progressed(m_job->take()); });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_poll.stop();
        if (std::exchange(m_job, nullptr))
            emit finished();
    });
}

SolveRunner::~SolveRunner()
{
    abandon();
}

void SolveRunner::start(Work work)
{
    abandon();
    m_job = std::make_shared<Job>();
    m_watcher.setFuture(QtConcurrent::run(&m_pool, [job = m_job, work = std::move(work)] {
        return work(job->stop.get_token(), [&](const SolveProgress& progress) { job->report(progress); });
    }));
    m_poll.start();
}

void SolveRunner::stop()
{
    if (m_job)
        m_job->stop.request_stop();
}

void SolveRunner::abandon()
{
    stop();
    m_job.reset();
    m_poll.stop();
}

} // namespace cubewright
