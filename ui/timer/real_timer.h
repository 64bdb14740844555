#pragma once

#include "core/timing/attempt.h"
#include "ui/timer/input_clock.h"

#include <QTimer>

class QKeyEvent;

namespace cubewright {

/// Works a Stopwatch by the keyboard, wherever in a pad's window the focus is, and by the mouse on that pad.
class RealTimer : public QObject {
    Q_OBJECT

public:
    RealTimer(QWidget* pad, QObject* parent);

    /// While it is off, it leaves all keys alone.
    void setOn(bool on);
    void setInspects(bool inspects) { m_watch.setInspects(inspects); }
    /// Space still works the timer while this field has the focus.
    void setTimeField(const QWidget* field) { m_timeField = field; }

    const Stopwatch& watch() const { return m_watch; }
    bool isBusy() const;
    Milliseconds now() const { return m_clock.now(); }

signals:
    /// It is busy, and something may have changed.
    void ticked();
    /// Only the time and the penalty are set.
    void finished(const cubewright::TimedSolve& solve);
    /// It is at rest again, with no result.
    void abandoned();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool wants(const QKeyEvent& event) const;
    bool isBouncing() const;
    void press();
    void release();
    void report();

    QWidget* m_pad;
    const QWidget* m_timeField = nullptr;
    Stopwatch m_watch;
    InputClock m_clock;
    std::optional<Milliseconds> m_stopped;
    QTimer m_ticks;
};

} // namespace cubewright
