#include "ui/solution/move_card.h"

#include "ui/solution/navigator.h"
#include "ui/solution/wording.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace cubewright {

MoveCard::MoveCard(double scale) : m_scale(scale), m_sign(new QLabel), m_words(noteLabel({}, QPalette::Text))
{
    m_sign->setObjectName("next-move");
    m_sign->setForegroundRole(QPalette::Link);
    m_sign->setAlignment(Qt::AlignCenter);
    m_words->setObjectName("next-move-words");
    m_words->setFont(scaledFont(1.4 * scale));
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
    m_sign->setFont(scaledFont(m_scale * (sign.size() <= 3 ? 2.6 : sign.size() <= 5 ? 1.8 : 1.2), true));
    m_sign->setText(sign);
    m_sign->setVisible(!sign.isEmpty());
    m_words->setText(words);
}

void MoveCard::showNextOf(const Navigator& navigator, const PuzzleModel& model)
{
    const auto& route = navigator.route();
    if (!route)
        setText({}, navigator.isSearching() ? tr("Solving…") : navigator.failure());
    else if (const std::optional<Twist> move = navigator.nextMove())
        setText(route->shape().nameOf(*move),
                (route->isAstray() ? tr("To get back: %1") : "%1").arg(moveInWords(route->shape(), *move)));
    else
        setText("✓", model.isSolved() ? tr("It is solved.") : tr("Done as far as you asked."));
}

QPushButton* buttonFor(QAction& action)
{
    auto* button = new QPushButton(plainName(action));
    button->setObjectName(action.objectName() + "-button");
    button->setToolTip(action.toolTip());
    button->setEnabled(action.isEnabled());
    QObject::connect(&action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    return button;
}

QString countInWords(const Navigator& navigator)
{
    const auto& route = navigator.route();
    if (!route || navigator.end() == 0)
        return {};
    const int total = route->shape().moveCount(route->moves().first(navigator.end()));
    const int done =
        route->shape().moveCount(route->moves().first(std::min(route->position(), navigator.end())));
    return MoveCard::tr("%L1 of %Ln move(s)", nullptr, total).arg(done);
}

} // namespace cubewright
