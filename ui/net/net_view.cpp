#include "ui/net/net_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace cubewright {
namespace {

void paintMark(QPainter& painter, const QRectF& cell, Mark mark)
{
    const double pitch = cell.width();
    const bool isRing = mark == Mark::Highlighted || mark == Mark::Target;
    const QColor colour = isRing ? QColor(ringColours[mark == Mark::Target])
                                 : QColor(92, 95, 104, mark == Mark::Blank ? 255 : 195);
    if (pitch < 5) {
        painter.fillRect(cell, colour);
        return;
    }
    const double inset = (isRing ? 0.09 : 0.04) * pitch;
    painter.setPen(isRing ? QPen(colour, 0.13 * pitch) : QPen(Qt::NoPen));
    painter.setBrush(isRing ? QBrush() : QBrush(colour));
    painter.drawRoundedRect(cell.adjusted(inset, inset, -inset, -inset), 0.14 * pitch, 0.14 * pitch);
}

} // namespace

NetView::NetView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Net of the cube"));
    setFocusPolicy(Qt::StrongFocus);
}

void NetView::setCube(const CubeState& state, const Palette& palette, const FacetImages& faces)
{
    m_state = state;
    m_palette = palette;
    m_faces = faces;
    m_current = m_current < stickerCount(state.size()) ? m_current : 0;
    update();
}

void NetView::setMarks(const StickerMarks& marks)
{
    m_marks = marks;
    update();
}

NetLayout NetView::netLayout() const
{
    return {m_state.size(), rect().adjusted(6, 6, -6, -6)};
}

void NetView::setCurrent(int position)
{
    if (std::exchange(m_current, position) != position)
        emit currentChanged(position);
    update();
}

void NetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const NetLayout net = netLayout();
    paintNet(painter, net, m_state, m_palette, m_faces);
    painter.setRenderHint(QPainter::Antialiasing, net.stickerPitch() >= 5);
    for (int position = 0; !m_marks.marks.empty() && position < stickerCount(m_state.size()); ++position) {
        if (const Mark mark = m_marks.at(position, m_state.at(position).home); mark != Mark::None)
            paintMark(painter, net.cellRect(position), mark);
    }
    if (hasFocus()) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(net.cellRect(m_current), 3, 3);
        }
    }
}

void NetView::mousePressEvent(QMouseEvent* event)
{
    if (const auto position = netLayout().positionAt(event->position());
        position && event->button() == Qt::LeftButton) {
        setCurrent(*position);
        emit stickerPressed(*position, event->modifiers());
    }
}

void NetView::mouseMoveEvent(QMouseEvent* event)
{
    const auto position = netLayout().positionAt(event->position());
    if (position && position != m_current && event->buttons() == Qt::LeftButton) {
        setCurrent(*position);
        emit stickerEntered(*position);
    }
}

void NetView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto position = netLayout().positionAt(event->position()))
        emit stickerDoubleClicked(*position);
}

void NetView::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: step({-1, 0}); break;
    case Qt::Key_Right: step({1, 0}); break;
    case Qt::Key_Up: step({0, -1}); break;
    case Qt::Key_Down: step({0, 1}); break;
    case Qt::Key_Space: emit stickerPressed(m_current, event->modifiers()); break;
    default: QWidget::keyPressEvent(event);
    }
}

void NetView::step(QPointF direction)
{
    const NetLayout net = netLayout();
    // On a large cube, the gap between two faces is several stickers wide.
    for (int distance = 1; distance <= 2 + m_state.size() / 8; ++distance) {
        if (const auto position = net.positionAt(net.cellRect(m_current).center() +
                                                 direction * distance * net.stickerPitch())) {
            setCurrent(*position);
            return;
        }
    }
}

} // namespace cubewright
