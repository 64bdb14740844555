#include "ui/course/lesson_page.h"

#include "ui/course/card_view.h"
#include "ui/course/classroom.h"
#include "ui/course/guide_dialog.h"
#include "ui/solution/wording.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace cubewright {

using Kind = course::Lesson::Kind;
using Verdict = course::Exercise::Verdict;

LessonPage::LessonPage(Workspace& workspace, Classroom& classroom)
    : m_workspace(workspace), m_classroom(classroom), m_place(noteLabel()),
      m_list(static_cast<QScrollArea*>(scrolling(new QWidget))), m_question(noteLabel({}, QPalette::Link)),
      m_remark(noteLabel({}, QPalette::WindowText)), m_aside(new QPushButton(tr("Stop"))),
      m_lead(leadingButton())
{
    auto* back = new QPushButton(icon("step-back"), tr("All Lessons"));
    back->setObjectName("all-lessons");
    back->setFlat(true);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_question->setObjectName("course-question");
    m_question->setFont(scaledFont(1.6, true));
    m_remark->setObjectName("course-remark");
    m_remark->setFont(scaledFont(1.15));
    m_remark->setMinimumHeight(2 * m_remark->fontMetrics().lineSpacing());
    m_aside->setObjectName("course-aside");
    m_aside->setMinimumHeight(m_lead->minimumHeight());
    m_lead->setObjectName("course-lead");
    m_lead->setText(tr("Let Me Try"));

    auto* head = new QHBoxLayout;
    head->addWidget(back);
    head->addWidget(m_place, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_aside, 2);
    buttons->addWidget(m_lead, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(9, 0, 9, 9);
    column->addLayout(head);
    column->addWidget(m_list, 1);
    column->addWidget(m_remark);
    column->addWidget(m_question);
    column->addLayout(buttons);

    connect(back, &QPushButton::clicked, &classroom, &Classroom::closeLesson);
    connect(m_lead, &QPushButton::clicked, this, &LessonPage::goOn);
    connect(m_aside, &QPushButton::clicked, this, [this] {
        m_classroom.exercise()->verdict() == Verdict::Done
            ? m_classroom.practise()
            : m_classroom.openLesson(*m_classroom.lessonIndex());
    });
    connect(&classroom, &Classroom::lessonReplaced, this, &LessonPage::rebuild);
    connect(&classroom, &Classroom::changed, this, &LessonPage::refresh);
}

void LessonPage::rebuild()
{
    if (const std::optional<int> index = m_classroom.lessonIndex()) {
        m_place->setText(tr("Lesson %1 of %2").arg(*index + 1).arg(m_classroom.course().lessons().size()));
        listCards(*index);
    }
}

void LessonPage::listCards(int lesson)
{
    m_listed = lesson;
    const course::Lesson& listed = m_classroom.course().lessons()[lesson];
    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* goal = new CardView(listed.goal, CardView::Style::Goal);
    goal->setClickable(false);
    column->addWidget(goal);
    m_cards.clear();
    for (int index = 0; index < std::ssize(listed.cards); ++index) {
        CardView* card = m_cards.emplace_back(new CardView(listed.cards[index], CardView::Style::Rule));
        card->setObjectName(QString("card-%1").arg(index + 1));
        connect(card, &CardView::clicked, this, [this, index] { m_classroom.demonstrate(index); });
        column->addWidget(card);
    }
    column->addStretch();
    m_list->setWidget(cards);
}

void LessonPage::goOn()
{
    const course::Exercise* exercise = m_classroom.exercise();
    if (!exercise)
        m_classroom.practise();
    else if (!exercise->strayTurns().empty())
        m_classroom.takeBack();
    else if (exercise->verdict() != Verdict::Done)
        m_classroom.giveHint();
    else if (m_classroom.lesson()->kind == Kind::WholeSolve)
        showPrintedGuide(m_workspace, m_classroom.course());
    else
        m_classroom.openLesson(*m_classroom.lessonIndex() + 1);
}

void LessonPage::refresh()
{
    if (!m_classroom.lesson())
        return;
    const course::Exercise* exercise = m_classroom.exercise();
    const bool isDone = exercise && exercise->verdict() == Verdict::Done;
    const bool isAstray = exercise && !exercise->strayTurns().empty();
    const bool isLast = m_classroom.lesson()->kind == Kind::WholeSolve;
    m_remark->setText(remark());
    m_question->setText(exercise && !isDone ? exercise->question() : QString());
    m_question->setVisible(!m_question->text().isEmpty());
    m_aside->setVisible(exercise);
    m_aside->setText(isDone ? tr("Another One") : tr("Stop"));
    m_lead->setText(!exercise            ? tr("Let Me Try")
                    : isDone             ? (isLast ? tr("One-Page Guide…") : tr("Next Lesson"))
                    : isAstray           ? tr("Take It Back")
                    : m_classroom.hint() ? tr("More Help")
                                         : tr("Hint"));
    m_lead->setEnabled(!exercise || isDone || isAstray || m_classroom.hasMoreHints());
    refreshCards();
}

void LessonPage::refreshCards()
{
    const std::optional<course::Hint> hint = m_classroom.hint();
    const std::vector<course::Lesson>& lessons = m_classroom.course().lessons();
    const auto hinted = std::ranges::find_if(lessons, [&](const course::Lesson& lesson) {
        return hint && lesson.kind == Kind::Stage && lesson.stage == hint->stage;
    });
    const int wanted =
        hinted == lessons.end() ? *m_classroom.lessonIndex() : static_cast<int>(hinted - lessons.begin());
    if (wanted != m_listed)
        listCards(wanted);
    const course::Exercise* exercise = m_classroom.exercise();
    const bool isClickable = !exercise || exercise->verdict() == Verdict::Done;
    const std::optional<int> chosen = hint ? hint->card : m_classroom.demonstratedCard();
    for (int index = 0; CardView* card : std::as_const(m_cards)) {
        card->setClickable(isClickable);
        card->setBadge(isClickable ? "play" : "", isClickable ? tr("Watch it on the cube") : QString());
        card->setChecked(index++ == chosen);
        // Once the list is laid out.
        if (card->isChecked())
            QTimer::singleShot(0, card, [this, card] { m_list->ensureWidgetVisible(card, 0, 4); });
    }
}

QString LessonPage::remark() const
{
    const Kind kind = m_classroom.lesson()->kind;
    const course::Exercise* exercise = m_classroom.exercise();
    const PuzzleShape& shape = *cubeShape(m_classroom.course().size());
    if (const std::optional<Twist> move = m_classroom.arrow()) {
        return shape.isRotation(*move) && exercise
                   ? tr("%1 You can drag the background.").arg(moveInWords(shape, *move))
                   : tr("%1: %2").arg(shape.nameOf(*move), moveInWords(shape, *move));
    }
    if (!exercise) {
        return kind == Kind::WholeSolve ? tr("Take your time. Undo takes back any turn.")
                                        : tr("Click a card to watch it on the cube. Then have a go.");
    }
    if (exercise->verdict() == Verdict::Done)
        return remarkOnSuccess();
    if (!exercise->strayTurns().empty()) {
        return kind == Kind::Turns ? tr("Nearly! That was %1. Take it back, and try this again:")
                                         .arg(shape.nameOf(exercise->strayTurns().back()))
                                   : tr("Oops, that is not the way. No harm done: you can take it back.");
    }
    if (const std::optional<course::Hint> hint = m_classroom.hint())
        return hint->words;
    const bool isGood = exercise->verdict() == Verdict::Good;
    switch (kind) {
    case Kind::Pieces:
        return exercise->verdict() == Verdict::Astray
                   ? tr("Not that one. Look at all of its colours, and find:")
               : isGood ? tr("Yes! Now find:")
                        : tr("Find this piece on the cube, and click it:");
    case Kind::Turns: return isGood ? tr("Yes! Now turn:") : tr("Drag a sticker to make this turn:");
    case Kind::WholeSolve: return tr("Over to you.");
    case Kind::Stage: break;
    }
    return isGood ? tr("Good! Look again: which rule fits now?")
                  : tr("Your turn. Drag a sticker to turn its layer, and the background to turn the whole "
                       "cube.");
}

QString LessonPage::remarkOnSuccess() const
{
    if (m_classroom.lesson()->kind == Kind::WholeSolve) {
        return m_classroom.isUnaided()
                   ? tr("★ You solved it all by yourself! Print the guide, and try a real cube.")
                   : tr("✓ Solved! Try another without a hint, and you have learnt it.");
    }
    return m_classroom.isUnaided() ? tr("★ Well done, and without a hint!")
                                   : tr("✓ Well done! Do one without a hint to earn a star.");
}

} // namespace cubewright
