#include "ui/entry/swatches.h"

#include "core/messages/state_messages.h"
#include "ui/widgets/icons.h"

#include <QBoxLayout>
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
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (Colour colour = 0; colour <= unpainted; ++colour) {
        auto* button = new QToolButton;
        button->setObjectName(QString("swatch-%1").arg(colour));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setIconSize(chipSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_buttons.addButton(button, colour);
        row->addWidget(button);
    }
    m_buttons.button(unpainted)->setIcon(icon("eraser"));
    m_buttons.button(unpainted)->setText(tr("Erase"));
    setColour(0);
}

void Swatches::showCounts(const Painting& painting, const Palette& palette)
{
    const auto counts = painting.counts();
    for (Colour colour = 0; colour < colourCount; ++colour) {
        const int left = painting.size * painting.size - counts[colour];
        QAbstractButton* button = m_buttons.button(colour);
        button->setIcon(chip(palette.colours[colour], QLatin1Char(lettersOf(Alphabet::Initials)[colour]),
                             devicePixelRatio()));
        button->setText(left == 0 ? "✓" : left > 0 ? tr("%1 left").arg(left) : tr("%1 over").arg(-left));
        button->setAccessibleName((left >= 0 ? tr("Paint %1: %n sticker(s) left", nullptr, left)
                                             : tr("Paint %1: %n sticker(s) too many", nullptr, -left))
                                      .arg(colourName(colour)));
        button->setToolTip(button->accessibleName());
    }
}

} // namespace cubewright
