#include "ui/timer/input_clock.h"

#include <QCoreApplication>
#include <QInputEvent>
#include <QTimer>

namespace cubewright {

InputClock::InputClock(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

Milliseconds InputClock::now() const
{
    return std::chrono::floor<Milliseconds>(Clock::now() - m_origin.arrival);
}

Milliseconds InputClock::ofInput() const
{
    const bool isStamped = m_handled != m_seen && m_last.stamp != 0 && m_origin.stamp != 0;
    return isStamped ? Milliseconds(static_cast<qint32>(m_last.stamp - m_origin.stamp)) : now();
}

bool InputClock::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        m_last = {.stamp = static_cast<quint32>(static_cast<QInputEvent*>(event)->timestamp())};
        QTimer::singleShot(0, this, [this, seen = ++m_seen] { m_handled = seen; });
        break;
    default: break;
    }
    return false;
}

} // namespace cubewright
