#include "ui/timer/real_timer.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace cubewright {

using namespace std::chrono_literals;
using Phase = Stopwatch::Phase;

RealTimer::RealTimer(QWidget* pad, QObject* parent) : QObject(parent), m_pad(pad)
{
    m_ticks.setInterval(25);
    connect(&m_ticks, &QTimer::timeout, this, &RealTimer::ticked);
}

void RealTimer::setOn(bool on)
{
    if (on) {
        // The filter that is installed last is asked first, and the clock must have seen each event before.
        qApp->installEventFilter(this);
        qApp->installEventFilter(&m_clock);
    } else {
        qApp->removeEventFilter(this);
        m_watch.abandon();
        report();
    }
}

bool RealTimer::isBusy() const
{
    return m_watch.phase() != Phase::Idle || m_watch.hold(now()) != Stopwatch::Hold::None;
}

/// A hand that comes down on the keyboard presses more keys than one.
bool RealTimer::isBouncing() const
{
    return m_stopped && m_clock.ofInput() - *m_stopped < 250ms;
}

bool RealTimer::wants(const QKeyEvent& event) const
{
    if (isBusy() || isBouncing())
        return true;
    const QWidget* focus = QApplication::focusWidget();
    const bool usesSpace = qobject_cast<const QAbstractButton*>(focus) ||
                           qobject_cast<const QComboBox*>(focus) ||
                           (qobject_cast<const QLineEdit*>(focus) && focus != m_timeField);
    return event.key() == Qt::Key_Space && event.modifiers() == Qt::NoModifier && !usesSpace;
}

bool RealTimer::eventFilter(QObject* watched, QEvent* event)
{
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr || widget->window() != m_pad->window())
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (!wants(key))
            return false;
        event->accept();
        if (event->type() == QEvent::ShortcutOverride || key.isAutoRepeat())
            return true;
        if (key.key() == Qt::Key_Escape && event->type() == QEvent::KeyPress) {
            m_watch.abandon();
            report();
        } else if (key.key() == Qt::Key_Space || m_watch.phase() == Phase::Running) {
            event->type() == QEvent::KeyPress ? press() : release();
        }
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        if (widget != m_pad && !isBusy())
            return false;
        event->type() == QEvent::MouseButtonRelease ? release() : press();
        return true;
    case QEvent::WindowDeactivate:
        m_watch.letGo();
        report();
        return false;
    default: return false;
    }
}

void RealTimer::press()
{
    if (m_watch.phase() == Phase::Running) {
        m_stopped = m_clock.ofInput();
        m_ticks.stop();
        emit finished(m_watch.stop(*m_stopped));
    } else if (!isBouncing()) {
        if (!isBusy())
            m_clock.restart();
        m_stopped.reset();
        m_watch.press(m_clock.ofInput());
        report();
    }
}

void RealTimer::release()
{
    m_watch.release(m_clock.ofInput());
    report();
}

void RealTimer::report()
{
    if (isBusy()) {
        m_ticks.start();
        emit ticked();
    } else if (m_ticks.isActive()) {
        m_ticks.stop();
        emit abandoned();
    }
}

} // namespace cubewright
