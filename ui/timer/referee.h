#pragma once

#include "core/timing/attempt.h"
#include "ui/timer/input_clock.h"
#include "ui/workspace/activity.h"

#include <QTimer>

namespace cubewright {

/// Runs timed solves on the workspace's cube, and decides which of them count.
class Referee : public QObject, private Activity {
    Q_OBJECT

public:
    Referee(Workspace& workspace, QObject* parent);

    /// Begins inspection of the scramble that has just been made.
    void start(bool limitsInspection);
    /// Ends the attempt as unfinished.
    void giveUp();
    /// Ends the attempt without a result.
    void abandon(const QString& reason);

    const std::optional<VirtualAttempt>& attempt() const { return m_attempt; }
    Milliseconds now() const { return m_clock.now() - m_start; }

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

    Workspace& m_workspace;
    std::optional<VirtualAttempt> m_attempt;
    InputClock m_clock;
    Milliseconds m_start{};
    QTimer m_ticks;
};

} // namespace cubewright
