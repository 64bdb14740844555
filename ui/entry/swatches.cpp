#include "ui/entry/swatches.h"

#include "ui/widgets/icons.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace cubewright {
namespace {

constexpr QSize chipSize(30, 24);

QIcon chip(QColor colour, QChar initial, double pixelRatio)
{
    QPixmap pixmap(chipSize * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 110));
    painter.setBrush(colour);
    const QRectF bounds = QRectF({}, chipSize).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.drawRoundedRect(bounds, 5, 5);
    painter.setPen(qGray(colour.rgb()) > 130 ? Qt::black : Qt::white);
    painter.drawText(bounds, Qt::AlignCenter, initial);
    return pixmap;
}

} // namespace

Swatches::Swatches(QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
}

void Swatches::setShape(const PuzzleShape& shape)
{
    m_swatches = shape.entryRules().swatches();
    m_solved = shape.entryRules().coloursOf(shape.solved());
    qDeleteAll(m_buttons.buttons());
    const auto count = static_cast<int>(m_swatches.size());
    const int columns = count < 9 ? 9 : 7;
    for (int index = 0; index <= count; ++index) {
        auto* button = new QToolButton;
        button->setObjectName(QString("swatch-%1").arg(index));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setIconSize(chipSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_buttons.addButton(button, index < count ? index : EntryRules::blank);
        static_cast<QGridLayout*>(layout())->addWidget(button, index / columns, index % columns);
    }
    m_buttons.button(EntryRules::blank)->setIcon(icon("eraser"));
    m_buttons.button(EntryRules::blank)->setText(tr("Erase"));
    pick(0);
}

void Swatches::hideCounts()
{
    for (QAbstractButton* button : m_buttons.buttons())
        static_cast<QToolButton*>(button)->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void Swatches::showCounts(const Colours& shown, const Palette& palette)
{
    for (int index = 0; index < std::ssize(m_swatches); ++index) {
        const auto left =
            static_cast<int>(std::ranges::count(m_solved, index) - std::ranges::count(shown, index));
        QAbstractButton* button = m_buttons.button(index);
        button->setIcon(chip(palette[index], QLatin1Char(m_swatches[index].typed()), devicePixelRatio()));
        button->setText(left == 0 ? "✓" : left > 0 ? tr("%1 left").arg(left) : tr("%1 over").arg(-left));
        button->setAccessibleName((left >= 0 ? tr("Paint %1: %n sticker(s) left", nullptr, left)
                                             : tr("Paint %1: %n sticker(s) too many", nullptr, -left))
                                      .arg(m_swatches[index].name));
        button->setToolTip(button->accessibleName());
    }
}

} // namespace cubewright
