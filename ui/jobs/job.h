#pragma once

#include "core/progress/progress.h"

#include <QFutureWatcher>
#include <QTimer>

namespace cubewright {

/// Runs one piece of work at a time off the GUI thread. The work is given copies of all that may change.
class Job : public QObject {
    Q_OBJECT
    struct Run;

public:
    using Delivery = std::function<void()>;

    /// The work's side of a job.
    class Context : public Progress {
    public:
        explicit Context(std::shared_ptr<Run> run);

        /// Has the GUI thread make this call with its next report, unless another is posted first.
        void post(Delivery interim) const;

    private:
        std::shared_ptr<Run> m_run;
    };

    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// Calls `done` on the GUI thread with what `work` makes of a Context. Abandons any work that is running.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Context& context) -> Delivery {
            return [done, result = std::make_shared<decltype(work(context))>(work(context))] {
                done(std::move(*result));
            };
        });
    }

    /// Asks the work to end early. What it returns is still delivered.
    void stop();
    /// Stops the work without waiting, and nothing more is heard of it.
    void abandon();

    bool isRunning() const { return m_run != nullptr; }

    /// Waits for the work of all jobs, abandoned ones too. What that refers to may go afterwards.
    static void waitForAll();

signals:
    /// A few times a second, and never for work that is over at once.
    void progressed(const cubewright::ProgressReport& report);
    /// The work has thrown, so there is no result.
    void failed(const QString& sentence);

private:
    void launch(std::function<Delivery(const Context&)> work);
    void poll();
    void finish();

    std::shared_ptr<Run> m_run;
    QFutureWatcher<Delivery> m_watcher;
    QTimer m_poll;
};

} // namespace cubewright
