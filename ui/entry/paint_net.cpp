#include "ui/entry/paint_net.h"

#include "ui/entry/draft.h"
#include "ui/entry/face_order.h"

#include <QKeyEvent>
#include <QPainter>

namespace cubewright {

PaintNet::PaintNet(Draft& draft, QWidget* parent) : NetView(parent), m_draft(draft)
{
    setAccessibleName(tr("Stickers of your cube"));
    setAccessibleDescription(tr("Type W, R, G, Y, O or B to paint a sticker and go on to the next."));
}

int PaintNet::heightForWidth(int width) const
{
    return qRound(width * NetLayout::proportions.height() / NetLayout::proportions.width());
}

void PaintNet::paintEvent(QPaintEvent* event)
{
    NetView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const NetLayout net = netLayout();
    const double pitch = net.stickerPitch();

    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRoundedRect(net.faceRect(faceOf(m_draft.size(), current())).adjusted(-2, -2, 2, 2), 4, 4);
    if (pitch < 5)
        return;

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    for (int position = 0; position < stickerCount(m_draft.size()); ++position) {
        if (m_draft.isFilledIn(position))
            painter.drawEllipse(net.cellRect(position).center(), 0.11 * pitch, 0.11 * pitch);
    }
    QFont sign = font();
    sign.setBold(true);
    sign.setPixelSize(qRound(0.7 * pitch));
    painter.setFont(sign);
    painter.setPen(Qt::black);
    for (const int position : m_draft.doubtful())
        painter.drawText(net.cellRect(position), Qt::AlignCenter, "?");
}

void PaintNet::keyPressEvent(QKeyEvent* event)
{
    const std::string_view initials = lettersOf(Alphabet::Initials);
    const bool plain =
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (const auto initial = std::ranges::find(initials, event->key()); plain && initial != initials.end()) {
        const auto colour = static_cast<Colour>(initial - initials.begin());
        m_draft.paint(current(), colour);
        emit colourTyped(colour);
        advance(1);
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
        const bool atPaintedEnd =
            current() ==
                positionOf(m_draft.size(), {entryOrder.back(), m_draft.size() - 1, m_draft.size() - 1}) &&
            m_draft.painted().colours[current()] != unpainted;
        if (event->key() == Qt::Key_Backspace && !atPaintedEnd)
            advance(-1);
        m_draft.paint(current(), unpainted);
    } else {
        NetView::keyPressEvent(event);
    }
}

void PaintNet::advance(int stickers)
{
    const int size = m_draft.size();
    const int area = size * size;
    const auto faces =
        static_cast<int>(std::ranges::find(entryOrder, faceOf(size, current())) - entryOrder.begin());
    const int next = std::clamp(faces * area + current() % area + stickers, 0, stickerCount(size) - 1);
    setCurrent(indexOf(entryOrder[next / area]) * area + next % area);
}

} // namespace cubewright
