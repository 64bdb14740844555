#include "ui/solution/lesson_card.h"

#include "core/picture/colour_words.h"
#include "core/solve/solver_messages.h"
#include "ui/solution/navigator.h"
#include "ui/solution/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace cubewright {

LessonCard::LessonCard(Navigator& navigator, const PuzzleModel& model, QWidget* parent)
    : QWidget(parent), m_navigator(navigator), m_model(model), m_title(noteLabel({}, QPalette::WindowText)),
      m_explanation(noteLabel({}, QPalette::WindowText)), m_algorithm(noteLabel({}, QPalette::Link)),
      m_verdict(noteLabel()), m_play(new QPushButton(tr("Play Step"))),
      m_try(new QPushButton(tr("Let Me Try"))), m_restart(new QPushButton(tr("Start Over"))),
      m_lastStage(new QComboBox)
{
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_verdict->setFont(bold);
    m_explanation->setObjectName("lesson-explanation");
    m_verdict->setObjectName("lesson-verdict");
    m_play->setObjectName("play-step");
    m_try->setObjectName("try-step");
    m_try->setCheckable(true);
    m_try->setToolTip(tr("Hide the moves, and say whether your own turns have worked"));
    m_restart->setObjectName("restart-step");
    m_restart->setToolTip(tr("Go back to the start of this step"));
    m_lastStage->setObjectName("last-stage");

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_play, m_try, m_restart})
        buttons->addWidget(button);
    auto* form = new QFormLayout;
    form->addRow(tr("Stop after:"), m_lastStage);
    // A form would clip long words.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(form);
    column->addLayout(buttons);
    for (QLabel* label : {m_verdict, m_title, m_explanation, m_algorithm})
        column->addWidget(label);

    connect(m_play, &QPushButton::clicked, this, &LessonCard::playRequested);
    connect(m_try, &QPushButton::toggled, this, &LessonCard::tryingChanged);
    connect(m_try, &QPushButton::toggled, this, &LessonCard::refresh);
    connect(m_restart, &QPushButton::clicked, this, [this] {
        const Route& route = *m_navigator.route();
        m_navigator.goTo(route.startOf(route.stepAt(route.position())));
    });
    connect(m_lastStage, &QComboBox::activated, this, [this] {
        const QVariant stage = m_lastStage->currentData();
        m_navigator.stopAfter(stage.isValid() ? std::optional(static_cast<Stage>(stage.toInt()))
                                              : std::nullopt);
    });
    connect(&navigator, &Navigator::routeReplaced, this, &LessonCard::listStages);
    connect(&navigator, &Navigator::changed, this, &LessonCard::refresh);
    listStages();
    refresh();
}

bool LessonCard::isTrying() const
{
    return m_try->isChecked() && m_navigator.method() == Method::Beginner;
}

void LessonCard::listStages()
{
    std::vector<Stage> stages;
    const auto add = [&stages](Stage stage) {
        if (!std::ranges::contains(stages, stage))
            stages.push_back(stage);
    };
    if (const auto& route = m_navigator.route())
        std::ranges::for_each(route->solution().steps, add, &Step::stage);
    if (m_navigator.lastStage())
        add(*m_navigator.lastStage());
    m_lastStage->clear();
    m_lastStage->addItem(tr("The whole cube"));
    for (const Stage stage : stages) {
        m_lastStage->addItem(stageName(stage), static_cast<int>(stage));
        if (stage == m_navigator.lastStage())
            m_lastStage->setCurrentIndex(m_lastStage->count() - 1);
    }
}

void LessonCard::refresh()
{
    const Step* step = m_navigator.method() == Method::Beginner ? m_navigator.step() : nullptr;
    m_play->setEnabled(step);
    m_try->setEnabled(step);
    m_restart->setEnabled(false);
    QString algorithm;
    if (step) {
        const Route& route = *m_navigator.route();
        const std::size_t start = route.startOf(route.stepAt(route.position()));
        m_restart->setEnabled(route.position() > start || !route.detour().empty());
        const Look& look = m_model.look();
        const bool isCovered = std::ranges::any_of(
            step->piece, [&](int sticker) { return look.artwork.at(sticker) != nullptr; });
        const QString piece = isCovered ? QString() : pieceInWords(route.shape(), step->piece, look.palette);
        m_title->setText(piece.isEmpty() ? stageName(step->stage) : piece);
        m_explanation->setText(explanationOf(*step, look.palette));
        if (!step->algorithmName.isEmpty() && !isTrying())
            algorithm = tr("%1: %2").arg(step->algorithmName,
                                         route.shape().format(route.moves().subspan(start, step->length)));
    }
    m_algorithm->setText(algorithm);
    m_title->setVisible(step);
    m_explanation->setVisible(step);
    m_algorithm->setVisible(!algorithm.isEmpty());

    const Navigator::Verdict verdict = m_navigator.verdict();
    const bool worked = verdict == Navigator::Verdict::Worked;
    m_verdict->setText(worked ? tr("✓ That worked.")
                       : verdict == Navigator::Verdict::Astray
                           ? tr("That has not worked yet. Go on, or start the step over.")
                           : QString());
    m_verdict->setForegroundRole(worked ? QPalette::Link : QPalette::BrightText);
    m_verdict->setVisible(!m_verdict->text().isEmpty());
}

} // namespace cubewright
