#include "ui/jobs/visible_job.h"

#include "ui/widgets/dialogs.h"

#include <QLabel>

namespace cubewright {

VisibleJob::VisibleJob(QWidget* owner, QString label, Kind kind)
    : QObject(owner), m_label(std::move(label)), m_kind(kind)
{
    m_age.start();
    connect(&m_job, &Job::progressed, this, &VisibleJob::showProgress);
    connect(&m_job, &Job::failed, this, &VisibleJob::conclude);
}

VisibleJob::~VisibleJob()
{
    delete m_dialog;
}

void VisibleJob::whenWritten(QWidget* window, const std::function<void()>& then)
{
    for (VisibleJob* job : window->findChildren<VisibleJob*>()) {
        if (job->m_kind == Kind::Writes && job->m_job.isRunning()) {
            connect(
                job, &QObject::destroyed, window, [=] { whenWritten(window, then); }, Qt::QueuedConnection);
            return;
        }
    }
    then();
}

void VisibleJob::showProgress(const ProgressReport& report)
{
    constexpr int patience = 700;
    if (m_isCancelled || m_age.elapsed() < patience)
        return;
    if (!m_dialog) {
        m_dialog = new QProgressDialog(m_label, tr("Cancel"), 0, 0, static_cast<QWidget*>(parent()));
        m_dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        m_dialog->setAutoReset(false);
        m_dialog->setMinimumWidth(320);
        const auto cancel = [this] {
            m_isCancelled = true;
            m_job.stop();
        };
        connect(m_dialog, &QProgressDialog::canceled, this, cancel);
        connect(m_dialog, &QDialog::rejected, this, cancel);
        m_dialog->show();
    }
    m_dialog->setMaximum(report.fraction ? 100 : 0);
    m_dialog->setValue(qRound(100 * report.fraction.value_or(0)));
}

bool VisibleJob::conclude(const QString& error)
{
    delete m_dialog;
    deleteLater();
    if (!error.isEmpty() && !m_isCancelled)
        showError(static_cast<QWidget*>(parent()), error);
    return error.isEmpty() && (!m_isCancelled || m_kind == Kind::Writes);
}

} // namespace cubewright
