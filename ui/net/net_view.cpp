#include "ui/net/net_view.h"

#include "core/picture/tiles.h"

#include <QMouseEvent>
#include <QPainter>

namespace cubewright {
namespace {

void paintMarks(QPainter& painter, const NetLayout& net, const StickerMarks& marks)
{
    const double pitch = net.stickerPitch();
    const bool isDetailed = pitch >= NetLayout::smallestDetailedPitch;
    TileCutter rings(0.09 * pitch, 0.14 * pitch);
    TileCutter veils(0.04 * pitch, 0.14 * pitch, 0.3);
    painter.setRenderHint(QPainter::Antialiasing, isDetailed);
    for (int position = 0; position < net.state().shape().stickerCount(); ++position) {
        const Mark mark = marks.at(position, net.state().stickerAt(position));
        if (mark == Mark::None)
            continue;
        const bool isRing = mark == Mark::Highlighted || mark == Mark::Target;
        const QColor colour = isRing ? QColor(ringColours[mark == Mark::Target])
                                     : QColor(92, 95, 104, mark == Mark::Blank ? 255 : 195);
        const QPolygonF outline = net.outlineAt(position);
        if (!isDetailed)
            painter.fillRect(outline.boundingRect(), colour);
        else if (isRing)
            painter.strokePath(rings.tileOf(outline), QPen(colour, 0.13 * pitch));
        else
            painter.fillPath(veils.tileOf(outline), colour);
    }
}

} // namespace

NetView::NetView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Net of the puzzle"));
    setFocusPolicy(Qt::StrongFocus);
}

void NetView::setPuzzle(const PuzzleState& state, const Palette& palette, const FacetImages& facets)
{
    m_state = state;
    m_palette = palette;
    m_facets = facets;
    m_current = m_current < state.shape().stickerCount() ? m_current : 0;
    update();
}

void NetView::setMarks(const StickerMarks& marks)
{
    m_marks = marks;
    update();
}

NetLayout NetView::netLayout() const
{
    return {m_state, rect().adjusted(6, 6, -6, -6)};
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
    paintNet(painter, net, m_palette, m_facets);
    if (!m_marks.marks.empty())
        paintMarks(painter, net, m_marks);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)})
            painter.strokePath(TileCutter(0, 3).tileOf(net.outlineAt(m_current)), pen);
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
    setCurrent(netLayout().positionBeside(m_current, direction).value_or(m_current));
}

} // namespace cubewright
