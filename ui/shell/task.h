#pragma once

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>
#include <thread>

namespace cubewright {

class Workspace;

/// Work on a thread of its own. If it takes a while, a dialog shows its progress.
class Task : public QObject {
    Q_OBJECT

public:
    /// The work's side of a task.
    struct Control {
        std::stop_token stop;
        std::atomic<int> done = 0;
        /// Work that sets this shows a bar and can be cancelled.
        std::atomic<int> total = 0;
    };

    /// Calls `finished` on the GUI thread afterwards, unless the task was cancelled. Then it deletes itself.
    static void start(Workspace& workspace, const QString& label, std::function<void(Control&)> work,
                      std::function<void()> finished);

    /// Returns what `work` does. Meanwhile the window goes on drawing, and the user's input waits its turn.
    template <typename Work>
    static auto await(Workspace& workspace, const QString& label, Work work)
    {
        std::optional<decltype(work())> result;
        QEventLoop loop;
        start(workspace, label, [&](Control&) { result = work(); }, [&] { loop.quit(); });
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        return std::move(*result);
    }

private:
    Task(Workspace& workspace, QString label);
    void showProgress();

    Workspace& m_workspace;
    QString m_label;
    Control m_control;
    QTimer m_poll;
    std::unique_ptr<QProgressDialog> m_dialog;
    std::jthread m_thread;
};

} // namespace cubewright
