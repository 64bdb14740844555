#pragma once

#include "core/timing/timed_solve.h"

#include <QObject>

namespace cubewright {

/// Tells when keys and buttons were really pressed, which on a busy thread is earlier than it hears of them.
class InputClock : public QObject {
public:
    explicit InputClock(QObject* parent = nullptr);

    /// Counts from the last key or mouse event on.
    void restart() { m_origin = m_last; }

    Milliseconds now() const;
    /// Of the event that is being handled, by its own timestamp. Outside any event, it is now.
    Milliseconds ofInput() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Clock = std::chrono::steady_clock;

    struct Input {
        Clock::time_point arrival = Clock::now();
        /// In milliseconds, which wrap round. 0 where the system gives none.
        quint32 stamp = 0;
    };

    Input m_last;
    Input m_origin;
    /// Counts the events, and those after which the event loop has run.
    quint64 m_seen = 0;
    quint64 m_handled = 0;
};

} // namespace cubewright
