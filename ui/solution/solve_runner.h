#pragma once

#include "core/solve/solvers.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace cubewright {

/// Runs one solve at a time off the GUI thread. Starting another abandons the last without waiting for it.
class SolveRunner : public QObject {
    Q_OBJECT

public:
    using Work = std::function<Result<Solution>(const std::stop_token&, const ProgressCallback&)>;

    explicit SolveRunner(QObject* parent = nullptr);
    ~SolveRunner() override;

    void start(Work work);

    /// Asks for the best answer so far, which comes as finished().
    void stop();

    /// Nothing more is heard of the solve that is running.
    void abandon();

    bool isRunning() const { return m_job != nullptr; }

    /// What the solve that has just finished came to.
    Result<Solution> result() const { return m_watcher.result(); }

signals:
    /// A few times a second, and never for a solve that is over at once. `best` is not yet checked.
    void progressed(const cubewright::SolveProgress& progress);
    void finished();

private:
    struct Job;

    std::shared_ptr<Job> m_job;
    QThreadPool m_pool;
    QFutureWatcher<Result<Solution>> m_watcher;
    QTimer m_poll;
};

} // namespace cubewright
