#include "ui/solution/move_card.h"

#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace cubewright {
namespace {

QFont scaled(QFont font, double factor, bool bold)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

} // namespace

MoveCard::MoveCard() : m_sign(new QLabel), m_words(noteLabel({}, QPalette::Text))
{
    m_sign->setObjectName("next-move");
    m_sign->setForegroundRole(QPalette::Link);
    m_sign->setAlignment(Qt::AlignCenter);
    m_words->setObjectName("next-move-words");
    m_words->setFont(scaled(font(), 1.4, false));
    // Words of any length leave the buttons below where they are.
    m_words->setMinimumHeight(4 * m_words->fontMetrics().lineSpacing());
    m_sign->setMinimumWidth(m_words->fontMetrics().horizontalAdvance("U2 U2"));

    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 2);
    row->setSpacing(12);
    row->addWidget(m_sign);
    row->addWidget(m_words, 1);
}

void MoveCard::setText(const QString& sign, const QString& words)
{
    // The long moves of large cubes must leave room for their words.
    m_sign->setFont(scaled(font(), sign.size() <= 3 ? 2.6 : sign.size() <= 5 ? 1.8 : 1.2, true));
    m_sign->setText(sign);
    m_sign->setVisible(!sign.isEmpty());
    m_words->setText(words);
}

} // namespace cubewright
