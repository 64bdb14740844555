#include "ui/course/card_view.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPainter>

namespace cubewright {
namespace {

class DiagramLabel final : public QWidget {
public:
    DiagramLabel(Diagram diagram, int side) : m_diagram(std::move(diagram)) { setFixedSize(side, side); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintDiagram(painter, m_diagram, rect());
    }

private:
    Diagram m_diagram;
};

} // namespace

CardView::CardView(const course::Card& card, Style style) : m_style(style)
{
    setCheckable(true);
    setAccessibleName(card.title);
    setAccessibleDescription(card.words + u' ' + card.moves);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    const bool isEntry = style == Style::Entry;

    auto* picture = new QVBoxLayout;
    picture->setSpacing(0);
    picture->addStretch();
    picture->addWidget(new DiagramLabel(card.picture, isEntry                ? 34
                                                      : style == Style::Goal ? 96
                                                                             : 72),
                       0, Qt::AlignHCenter);
    if (!isEntry && !card.viewpoint.isEmpty()) {
        auto* viewpoint = new QLabel(card.viewpoint);
        viewpoint->setFont(scaledFont(0.85));
        viewpoint->setForegroundRole(QPalette::PlaceholderText);
        picture->addWidget(viewpoint, 0, Qt::AlignHCenter);
    }
    picture->addStretch();

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    const auto add = [words](const QString& text, QPalette::ColorRole role, const QFont& font) {
        if (text.isEmpty())
            return;
        QLabel* label = noteLabel(text, role);
        label->setFont(font);
        words->addWidget(label);
    };
    add(card.title, QPalette::WindowText,
        scaledFont(style == Style::Goal ? 1.35
                   : isEntry            ? 1.1
                                        : 1,
                   !isEntry));
    if (!isEntry) {
        add(card.words, QPalette::WindowText, scaledFont(style == Style::Goal ? 1.1 : 1));
        add(card.moves, QPalette::Link, scaledFont(1.3, true));
    }
    words->addStretch();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, isEntry ? 2 : 6, 8, isEntry ? 2 : 6);
    row->setSpacing(10);
    row->addLayout(picture);
    row->addLayout(words, 1);
    setClickable(true);
}

void CardView::setClickable(bool isClickable)
{
    setAttribute(Qt::WA_TransparentForMouseEvents, !isClickable);
    setFocusPolicy(isClickable ? Qt::TabFocus : Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
}

void CardView::setBadge(const QString& iconName, const QString& meaning)
{
    setIcon(cubewright::icon(iconName));
    setToolTip(meaning);
    layout()->setContentsMargins(layout()->contentsMargins().left(), layout()->contentsMargins().top(), 26,
                                 layout()->contentsMargins().bottom());
    update();
}

void CardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF plate = QRectF(rect()).adjusted(1, 1, -1, -1);
    const bool standsOut = isChecked() || hasFocus();
    painter.setPen(standsOut                ? QPen(palette().link(), 2)
                   : m_style == Style::Rule ? QPen(palette().mid(), 1)
                                            : QPen(Qt::NoPen));
    painter.setBrush(m_style == Style::Rule ? palette().base() : QBrush());
    painter.drawRoundedRect(plate, 8, 8);
    if (underMouse()) {
        QColor tint = palette().color(QPalette::Highlight);
        tint.setAlpha(26);
        painter.setBrush(tint);
        painter.drawRoundedRect(plate, 8, 8);
    }
    icon().paint(&painter, QRect(width() - 26, height() / 2 - 9, 18, 18));
}

} // namespace cubewright
