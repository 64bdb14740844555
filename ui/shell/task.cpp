#include "ui/shell/task.h"

#include "ui/shell/workspace.h"

#include <QLabel>

namespace cubewright {

Task::Task(Workspace& workspace, QString label)
    : QObject(&workspace), m_workspace(workspace), m_label(std::move(label))
{
    connect(&m_poll, &QTimer::timeout, this, &Task::showProgress);
    m_poll.start(800);
}

void Task::start(Workspace& workspace, const QString& label, std::function<void(Control&)> work,
                 std::function<void()> finished)
{
    auto* task = new Task(workspace, label);
    auto conclude = [task, finished = std::move(finished)] {
        task->m_poll.stop();
        task->m_dialog.reset();
        if (!task->m_control.stop.stop_requested())
            finished();
        task->deleteLater();
    };
    task->m_thread = std::jthread([task, work = std::move(work), conclude](const std::stop_token& stop) {
        task->m_control.stop = stop;
        work(task->m_control);
        QMetaObject::invokeMethod(task, conclude, Qt::QueuedConnection);
    });
}

void Task::showProgress()
{
    m_poll.setInterval(100);
    if (!m_dialog) {
        m_dialog = std::make_unique<QProgressDialog>(m_label, m_control.total > 0 ? tr("Cancel") : QString(),
                                                     0, 0, m_workspace.window());
        m_dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        m_dialog->setAutoReset(false);
        m_dialog->setMinimumWidth(320);
        if (m_control.total > 0)
            connect(m_dialog.get(), &QProgressDialog::canceled, this, [this] { m_thread.request_stop(); });
        m_dialog->show();
    }
    if (!m_dialog->wasCanceled()) {
        m_dialog->setMaximum(m_control.total);
        m_dialog->setValue(m_control.done);
    }
}

} // namespace cubewright
