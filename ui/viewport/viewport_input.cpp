#include "ui/viewport/viewport.h"

#include <QApplication>
#include <QMouseEvent>

namespace cubewright {

bool Viewport::event(QEvent* event)
{
    // A dialog, a menu or another window has taken over, and the button's release will not come here.
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowBlocked ||
        event->type() == QEvent::WindowDeactivate) {
        if (std::exchange(m_press, std::nullopt))
            cancelDrag();
    }
    return Canvas::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    cancelDrag();
    const QPointF point = event->position();
    const bool isLeft = event->button() == Qt::LeftButton;
    m_press = Press{point, point, event->timestamp(), isLeft ? positionAt(point) : std::nullopt};
    m_press->pans = event->button() == Qt::MiddleButton ||
                    (!m_press->position && event->modifiers().testFlag(Qt::ShiftModifier));
    setOffer(isLeft && !m_overlay.isPicking ? TurnOffer::at(view(), m_model.state(), point, m_offer)
                                            : std::nullopt);
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (event->buttons() == Qt::NoButton)
        setOffer(m_overlay.isPicking ? std::nullopt : TurnOffer::at(view(), m_model.state(), point, m_offer));
    if (!m_press || event->buttons() == Qt::NoButton)
        return;
    if (!m_press->hasMoved && (point - m_press->start).manhattanLength() < QApplication::startDragDistance())
        return;

    if (!std::exchange(m_press->hasMoved, true)) {
        setOffer({});
        if (m_press->position && !m_overlay.preview)
            beginDrag(point, event->modifiers().testFlag(Qt::ShiftModifier));
    }
    if (m_press->drag) {
        m_press->drag->moveTo(point, event->timestamp());
        LayerTurn turn = m_press->drag->turn();
        // A blocked layer gives a little, as a real one does.
        if (m_press->isBlocked)
            turn.degrees = 3 * std::tanh(turn.degrees / 20);
        m_animator.hold(turn);
        redraw();
    } else if (const QPointF push = 2 * (point - m_press->last) / std::min(width(), height());
               m_press->pans) {
        m_camera.shift += QVector2D(push);
        zoomBy(1, point);
    } else {
        spin(push);
    }
    m_press->last = point;
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!press)
        return;
    std::optional<Twist> twist;
    if (press->drag)
        twist = press->isBlocked ? std::nullopt : press->drag->release(*m_shape, event->timestamp());
    else if (m_offer)
        twist = m_offer->twist().transform([&](Twist offered) {
            return event->modifiers().testFlag(Qt::ShiftModifier) ? widened(*m_shape, offered) : offered;
        });
    else if (press->hasMoved && !press->pans)
        settleView();
    else if (!press->hasMoved && press->position && m_overlay.isPicking)
        emit stickerClicked(*press->position, event->modifiers());
    if (twist)
        emit turnRequested(*twist);
    cancelDrag();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<int> position = positionAt(event->position());
    if (position && m_overlay.isPicking)
        emit stickerDoubleClicked(*position);
    else
        mousePressEvent(event);
}

void Viewport::leaveEvent(QEvent* /*event*/)
{
    setOffer({});
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.001F, static_cast<float>(event->angleDelta().y())), event->position());
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    constexpr double push = 15.0 / 110;
    // With Alt, the arrows belong to the Solution panel, even while it has no step to take.
    switch (event->modifiers().testFlag(Qt::AltModifier) ? Qt::Key_unknown : event->key()) {
    case Qt::Key_Escape: cancelDrag(); break;
    case Qt::Key_Left: spin({-push, 0}); break;
    case Qt::Key_Right: spin({push, 0}); break;
    case Qt::Key_Up: spin({0, -push}); break;
    case Qt::Key_Down: spin({0, push}); break;
    default: return Canvas::keyPressEvent(event);
    }
    m_isKeyDown = event->key() != Qt::Key_Escape;
}

void Viewport::keyReleaseEvent(QKeyEvent* event)
{
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (isArrow && !event->isAutoRepeat() && std::exchange(m_isKeyDown, false))
        settleView();
    else
        Canvas::keyReleaseEvent(event);
}

void Viewport::beginDrag(QPointF point, bool isWide)
{
    m_animator.finish();
    const std::optional<int> position = positionAt(m_press->start);
    std::optional<Grip> grip = position ? std::optional(Grip(shown(), *position)) : std::nullopt;
    if (!grip || grip->pushes.empty())
        return;
    if (isWide) {
        for (Grip::Push& push : grip->pushes)
            push.twist = widened(*m_shape, push.twist);
    }
    const Twist layers =
        m_press->drag.emplace(view(), *grip, m_press->start, point, m_press->time).turn().layers;
    m_press->isBlocked = !shown().canApply(layers);
    // Asking for it at once gets the user told why.
    if (m_press->isBlocked)
        emit turnRequested(layers);
}

void Viewport::cancelDrag()
{
    if (m_press && m_press->drag)
        m_press.reset();
    m_animator.letGo();
    redraw();
}

void Viewport::setOffer(const std::optional<TurnOffer>& offer)
{
    if (std::exchange(m_offer, offer) == offer)
        return;
    const std::optional<Twist> twist = offer ? offer->twist() : std::nullopt;
    setCursor(twist ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit offerChanged(twist);
    redraw();
}

} // namespace cubewright
