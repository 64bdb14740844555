#pragma once

#include "core/files/files.h"
#include "ui/jobs/job.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QProgressDialog>

namespace cubewright {

/// Work that the user has asked for. If it takes a while, a dialog shows its progress and Cancel, and the
/// window stays usable. A failure is shown. The job deletes itself when it is over.
class VisibleJob : public QObject {
    Q_OBJECT

public:
    /// Work that writes is waited for when the window closes, and counts as done if Cancel comes too late.
    enum class Kind { Reads, Writes };

    /// Calls `done` with the value in the Result that `work` makes of a Progress, unless `owner` has gone.
    template <typename Work, typename Done>
    static VisibleJob* start(QWidget* owner, const QString& label, Work work, Done done,
                             Kind kind = Kind::Reads)
    {
        auto* job = new VisibleJob(owner, label, kind);
        job->m_job.start(std::move(work), [job, done = std::move(done)](auto result) {
            if (job->conclude(result ? QString() : result.error()))
                std::ignore = std::move(result).transform(done);
        });
        return job;
    }

    /// Calls `then` once no job in this window is writing.
    static void whenWritten(QWidget* window, const std::function<void()>& then);

    ~VisibleJob() override;

private:
    VisibleJob(QWidget* owner, QString label, Kind kind);
    void showProgress(const ProgressReport& report);
    /// Says whether the result is wanted.
    bool conclude(const QString& error);

    QString m_label;
    Kind m_kind;
    bool m_isCancelled = false;
    QElapsedTimer m_age;
    QPointer<QProgressDialog> m_dialog;
    Job m_job;
};

} // namespace cubewright
