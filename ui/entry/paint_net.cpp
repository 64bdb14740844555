#include "ui/entry/paint_net.h"

#include "core/picture/tiles.h"
#include "ui/entry/draft.h"
#include "ui/entry/face_order.h"

#include <QKeyEvent>
#include <QPainter>

namespace cubewright {

PaintNet::PaintNet(Draft& draft, QWidget* parent) : NetView(parent), m_draft(draft)
{
    setAccessibleName(tr("Stickers of your puzzle"));
    setAccessibleDescription(tr("Type a colour’s letter to paint a sticker and go on to the next."));
}

int PaintNet::heightForWidth(int width) const
{
    const QRectF net = m_draft.rules().chart()->netBounds;
    return qRound(width *
                  std::min(net.height() / net.width(), m_draft.rules().advice().isEmpty() ? 0.8 : 0.66));
}

void PaintNet::paintEvent(QPaintEvent* event)
{
    NetView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const NetLayout net = netLayout();
    const double pitch = net.stickerPitch();

    const int facet = net.state().shape().facetOf(current());
    painter.strokePath(TileCutter(-2, 4).tileOf(net.facetOutline(facet)), QPen(palette().highlight(), 2));
    if (pitch < NetLayout::smallestDetailedPitch)
        return;

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    for (int position = 0; position < std::ssize(m_draft.shown()); ++position) {
        if (m_draft.isFilledIn(position))
            painter.drawEllipse(net.middleAt(position), 0.11 * pitch, 0.11 * pitch);
    }
    QFont sign = font();
    sign.setBold(true);
    sign.setPixelSize(qRound(0.7 * pitch));
    painter.setFont(sign);
    painter.setPen(Qt::black);
    for (const int position : m_draft.doubtful())
        painter.drawText(net.outlineAt(position).boundingRect(), Qt::AlignCenter, "?");
}

void PaintNet::keyPressEvent(QKeyEvent* event)
{
    const std::vector<EntryRules::Swatch> swatches = m_draft.rules().swatches();
    const auto typedAs = [&](Qt::CaseSensitivity sensitivity) {
        return std::ranges::find_if(swatches, [&](const EntryRules::Swatch& swatch) {
            return event->text().compare(QChar::fromLatin1(swatch.typed()), sensitivity) == 0 ||
                   (sensitivity == Qt::CaseInsensitive && event->key() == swatch.typed());
        });
    };
    // Case tells only between letters that differ in nothing else.
    const auto exact = typedAs(Qt::CaseSensitive);
    const auto typed = exact != swatches.end() ? exact : typedAs(Qt::CaseInsensitive);
    const bool plain =
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (plain && typed != swatches.end()) {
        const auto swatch = static_cast<std::uint8_t>(typed - swatches.begin());
        m_draft.paint(current(), swatch);
        emit swatchTyped(swatch);
        advance(1);
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
        const bool atPaintedEnd =
            current() == typingOrder().back() && m_draft.painted()[current()] != EntryRules::blank;
        if (event->key() == Qt::Key_Backspace && !atPaintedEnd)
            advance(-1);
        m_draft.paint(current(), EntryRules::blank);
    } else {
        NetView::keyPressEvent(event);
    }
}

std::vector<int> PaintNet::typingOrder() const
{
    const ShapePointer chart = m_draft.rules().chart();
    std::vector<int> order;
    for (const int facet : entryOrderOf(*chart))
        std::ranges::copy(chart->stickersOn(facet), std::back_inserter(order));
    return order;
}

void PaintNet::advance(int stickers)
{
    const std::vector<int> order = typingOrder();
    const std::ptrdiff_t next = std::ranges::find(order, current()) - order.begin() + stickers;
    setCurrent(order[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(order) - 1)]);
}

} // namespace cubewright
