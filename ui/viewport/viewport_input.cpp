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
    m_press = Press{point, point, event->timestamp(), isLeft ? view().placeAt(point) : std::nullopt};
    setOffer(isLeft && !m_overlay.isPicking ? TurnOffer::at(view(), point, m_offer) : std::nullopt);
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (event->buttons() == Qt::NoButton)
        setOffer(m_overlay.isPicking ? std::nullopt : TurnOffer::at(view(), point, m_offer));
    if (!m_press || event->buttons() == Qt::NoButton)
        return;
    if (!m_press->hasMoved && (point - m_press->start).manhattanLength() < QApplication::startDragDistance())
        return;

    if (!std::exchange(m_press->hasMoved, true)) {
        setOffer({});
        if (m_press->place && !m_overlay.preview)
            m_press->drag.emplace(view(), *m_press->place, m_press->start, point, m_press->time);
    }
    if (m_press->drag) {
        m_press->drag->moveTo(point, event->timestamp());
        m_animator.hold(m_press->drag->turn());
        redraw();
    } else {
        spin(2 * (point - m_press->last) / std::min(width(), height()));
    }
    m_press->last = point;
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!press)
        return;
    const int size = pose().size;
    std::optional<Move> move;
    if (press->drag)
        move = press->drag->release(event->timestamp());
    else if (m_offer)
        move = m_offer->move(size);
    else if (!press->hasMoved && press->place && m_overlay.isPicking)
        emit stickerClicked(positionOf(size, *press->place), event->modifiers());
    if (move)
        emit turnRequested(*move);
    cancelDrag();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<Place> place = view().placeAt(event->position());
    if (place && m_overlay.isPicking)
        emit stickerDoubleClicked(positionOf(pose().size, *place));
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
    default: Canvas::keyPressEvent(event);
    }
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
    const std::optional<Move> move = offer ? offer->move(pose().size) : std::nullopt;
    setCursor(move ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit offerChanged(move);
    redraw();
}

} // namespace cubewright
