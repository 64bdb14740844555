#pragma once

#include "core/timing/timed_solve.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cubewright {

class Workspace;

/// Runs timed solves on the workspace's cube, and decides which of them count.
class Referee : public QObject {
    Q_OBJECT

public:
    Referee(Workspace& workspace, QObject* parent);

    /// Scrambles the cube and begins inspection.
    void start();
    /// Ends the attempt as unfinished.
    void giveUp();
    /// Ends the attempt without a result.
    void abandon(const QString& reason);

    const std::optional<Attempt>& attempt() const { return m_attempt; }
    Milliseconds now() const { return Milliseconds(m_clock.elapsed()); }

signals:
    /// An attempt has begun, or time has passed in it.
    void ticked();
    void finished(const cubewright::TimedSolve& solve);
    void abandoned(const QString& reason);

private:
    void finish(bool solved);

    Workspace& m_workspace;
    std::optional<Attempt> m_attempt;
    QElapsedTimer m_clock;
    QTimer m_ticks;
};

} // namespace cubewright
