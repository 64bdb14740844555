#pragma once

#include "core/timing/timed_solve.h"
#include "ui/workspace/activity.h"

#include <QTimer>

namespace cubewright {

/// Runs timed solves on the workspace's cube, and decides which of them count.
class Referee : public QObject, private Activity {
    Q_OBJECT

    using Clock = std::chrono::steady_clock;

public:
    Referee(Workspace& workspace, QObject* parent);

    /// Begins inspection of the scramble that has just been made.
    void start();
    /// Ends the attempt as unfinished.
    void giveUp();
    /// Ends the attempt without a result.
    void abandon(const QString& reason);

    const std::optional<Attempt>& attempt() const { return m_attempt; }
    Milliseconds now() const { return sinceStart(Clock::now()); }

signals:
    /// An attempt has begun, or time has passed in it.
    void ticked();
    void finished(const cubewright::TimedSolve& solve);
    void abandoned(const QString& reason);

private:
    bool allows(Edit edit, Source source) const override;
    QString refusal() const override;
    void interrupt() override;
    void follow(const Change& change);
    void finish(bool solved, Milliseconds time);
    Milliseconds sinceStart(Clock::time_point time) const
    {
        return std::chrono::floor<Milliseconds>(time - m_start);
    }

    Workspace& m_workspace;
    std::optional<Attempt> m_attempt;
    Clock::time_point m_start;
    QTimer m_ticks;
};

} // namespace cubewright
