#include "ui/jobs/job.h"

#include <QtConcurrentRun>

namespace cubewright {
namespace {

/// Not the global pool, which is left to the short steps that work is split into.
QThreadPool& pool()
{
    static QThreadPool threads;
    threads.setMaxThreadCount(32);
    return threads;
}

QString sentenceFor(const std::exception_ptr& exception)
{
    try {
        std::rethrow_exception(exception);
    } catch (const QUnhandledException& wrapper) {
        return sentenceFor(wrapper.exception());
    } catch (const std::bad_alloc&) {
        return Job::tr("There is not enough memory for that. Nothing was changed.");
    } catch (const std::exception& other) {
        return Job::tr("That could not be done: %1").arg(QString::fromLocal8Bit(other.what()));
    }
}

} // namespace

struct Job::Run {
    std::stop_source stop;
    QMutex mutex;
    ProgressReport report;
    Delivery interim;
};

Job::Context::Context(std::shared_ptr<Run> run)
    : Progress(run->stop.get_token(),
               [run](const ProgressReport& report) {
                   const QMutexLocker lock(&run->mutex);
                   run->report = report;
               }),
      m_run(std::move(run))
{
}

void Job::Context::post(Delivery interim) const
{
    const QMutexLocker lock(&m_run->mutex);
    m_run->interim = std::move(interim);
}

Job::Job(QObject* parent) : QObject(parent)
{
    m_poll.setInterval(250);
    connect(&m_poll, &QTimer::timeout, this, &Job::poll);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::finish);
}

Job::~Job()
{
    abandon();
}

void Job::stop()
{
    if (m_run)
        m_run->stop.request_stop();
}

void Job::abandon()
{
    stop();
    m_run.reset();
    m_poll.stop();
}

void Job::waitForAll()
{
    pool().waitForDone();
}

void Job::launch(std::function<Delivery(const Context&)> work)
{
    abandon();
    m_run = std::make_shared<Run>();
    m_watcher.setFuture(
        QtConcurrent::run(&pool(), [context = Context(m_run), work = std::move(work)](
                                       QPromise<Delivery>& promise) { promise.addResult(work(context)); }));
    m_poll.start();
}

void Job::poll()
{
    const std::shared_ptr run = m_run;
    QMutexLocker lock(&run->mutex);
    const ProgressReport report = run->report;
    const Delivery interim = std::exchange(run->interim, {});
    lock.unlock();
    if (interim)
        interim();
    if (run == m_run)
        emit progressed(report);
}

void Job::finish()
{
    m_poll.stop();
    if (!std::exchange(m_run, nullptr))
        return;
    Delivery deliver;
    try {
        deliver = m_watcher.future().takeResult();
    } catch (const std::exception&) {
        emit failed(sentenceFor(std::current_exception()));
        return;
    }
    deliver();
}

} // namespace cubewright
