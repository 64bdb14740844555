#include "ui/trainer/drill_view.h"

#include "core/diagram/diagram.h"
#include "core/solve/solvers.h"
#include "ui/timer/real_timer.h"
#include "ui/trainer/case_grid.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QRandomGenerator>

namespace cubewright {

using namespace methods;

namespace {

QLabel* largeLabel(const char* name, double factor, QPalette::ColorRole role)
{
    QLabel* label = noteLabel({}, role);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignCenter);
    // A long scramble wraps, and leaves the panel as wide as it is.
    label->setMinimumWidth(1);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * factor);
    label->setFont(font);
    return label;
}

} // namespace

DrillView::DrillView(Workspace& workspace, TrainingLog& log)
    : Activity(workspace), m_workspace(workspace), m_log(log),
      m_random(QRandomGenerator::system()->generate64()), m_advice(noteLabel()),
      m_scramble(largeLabel("drill-scramble", 1.6, QPalette::WindowText)),
      m_clock(largeLabel("drill-clock", 4, QPalette::WindowText)),
      m_answer(largeLabel("drill-answer", 1.3, QPalette::Link)), m_lastPicture(new QLabel),
      m_last(noteLabel({}, QPalette::WindowText)), m_peek(new QPushButton(tr("Show the Algorithm"))),
      m_miss(new QPushButton(tr("Missed It"))), m_timer(new RealTimer(m_clock, this))
{
    m_last->setObjectName("drill-last");
    m_peek->setObjectName("drill-peek");
    m_peek->setToolTip(tr("The case then counts as missed"));
    m_miss->setObjectName("drill-miss");
    auto* done = new QPushButton(tr("Back to the Cases"));
    done->setObjectName("drill-stop");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_peek, m_miss}) {
        // The keys stay with the cube and the clock.
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    auto* last = new QHBoxLayout;
    last->addWidget(m_lastPicture);
    last->addWidget(m_last, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QLabel* label : {m_advice, m_scramble, m_clock, m_answer})
        column->addWidget(label, label == m_clock ? 1 : 0);
    column->addLayout(buttons);
    column->addSpacing(8);
    column->addLayout(last);
    column->addWidget(done);

    // A solved case stays on show for a moment.
    m_pause.setSingleShot(true);
    m_pause.setInterval(600);
    connect(&m_pause, &QTimer::timeout, this, &DrillView::prepareNext);
    m_ticks.setInterval(70);
    connect(&m_ticks, &QTimer::timeout, this,
            [this] { m_clock->setText(timeText(timeAt(std::chrono::steady_clock::now()))); });
    connect(done, &QPushButton::clicked, this, &DrillView::stop);
    connect(m_peek, &QPushButton::clicked, this, &DrillView::showAnswer);
    connect(m_miss, &QPushButton::clicked, this, [this] { finish({}); });
    connect(&workspace.document(), &Document::changed, this, &DrillView::follow);
    connect(&m_job, &Job::failed, m_scramble, &QLabel::setText);
    connect(m_timer, &RealTimer::finished, this, [this](const TimedSolve& solve) { finish(solve.time); });
    connect(m_timer, &RealTimer::abandoned, this, [this] { m_clock->setText(timeText({})); });
    connect(m_timer, &RealTimer::ticked, this, [this] {
        const Stopwatch& watch = m_timer->watch();
        m_clock->setText(timeText(watch.phase() == Stopwatch::Phase::Running ? watch.elapsed(m_timer->now())
                                                                             : Milliseconds()));
        m_clock->setForegroundRole(
            watch.hold(m_timer->now()) == Stopwatch::Hold::Ready ? QPalette::Link : QPalette::WindowText);
    });
}

void DrillView::start(std::vector<Drill> drills, bool isReal)
{
    m_drills = std::move(drills);
    m_isReal = isReal;
    m_advice->setText(isReal ? tr("Scramble a solved cube, holding it with the colour of your cross below. "
                                  "Hold Space, let go, solve the case, and press any key.")
                             : tr("Solve the case on the cube. The next one comes by itself."));
    for (QLabel* label : {m_scramble, m_answer, m_lastPicture, m_last})
        label->clear();
    m_clock->setText(timeText({}));
    setProblem({});
    begin();
    prepareNext();
}

void DrillView::stop()
{
    if (m_drills.empty())
        return;
    m_drills.clear();
    setProblem({});
    m_job.abandon();
    m_pause.stop();
    m_ticks.stop();
    m_timer->setOn(false);
    end();
    emit stopped();
}

/// Only turns by hand count.
bool DrillView::allows(Edit edit, Source source) const
{
    return edit == Edit::Design || source == Source::Job ||
           (!m_isReal && source == Source::User && edit == Edit::Turn);
}

void DrillView::setProblem(std::optional<Problem> problem)
{
    m_problem = std::move(problem);
    m_peek->setEnabled(m_problem.has_value());
    m_miss->setEnabled(m_problem.has_value());
}

void DrillView::prepareNext()
{
    const Drill drill = m_log.pick(m_drills, m_previous, m_random);
    const auto work = [drill, seed = m_random(), own = m_log.algorithmFor(drill),
                       &solvers = m_workspace.solvers()](const Progress& progress) {
        Random random(seed);
        Problem problem{drill, scrambleFor(drill, solvers, random, progress)};
        if (!problem.scramble.empty())
            problem.answer = answerFor(drill, problem.scramble, own, solvers);
        return problem;
    };
    m_job.start(work, [this](const Problem& problem) { present(problem); });
}

void DrillView::present(const Problem& problem)
{
    const PuzzleShape& shape = *cubeShape(3);
    std::vector<Entry> entries;
    if (m_workspace.model().shape() != shape)
        entries.emplace_back(SetState{shape.solved()});
    Twists twists = drillHolding();
    twists.append_range(problem.scramble);
    entries.emplace_back(Scramble{twists});
    m_workspace.document().queueEntries(entries, {}, Source::Job);

    setProblem(problem);
    m_previous = problem.drill;
    m_poses = after(Poses(cube()->pieceCount()), problem.scramble);
    m_shownAt = std::chrono::steady_clock::now();
    m_hasPeeked = false;
    m_scramble->setText(m_isReal ? shape.format(problem.scramble) : QString());
    m_answer->clear();
    m_timer->setOn(m_isReal);
    if (!m_isReal)
        m_ticks.start();
    m_workspace.viewport().resetView();
    m_workspace.viewport().setFocus();
}

void DrillView::follow(const Change& change)
{
    if (change.opened)
        return stop();
    if (!m_problem || change.turns.empty())
        return;
    m_poses = after(std::move(m_poses), change.turns);
    if (m_problem->drill.isDone(m_poses))
        finish(timeAt(change.time));
}

Milliseconds DrillView::timeAt(std::chrono::steady_clock::time_point moment) const
{
    return std::chrono::duration_cast<Milliseconds>(moment - m_shownAt);
}

void DrillView::finish(TrainingLog::Try result)
{
    if (!m_problem)
        return;
    const Problem problem = *m_problem;
    setProblem({});
    m_ticks.stop();
    m_clock->setText(timeText(result.value_or(Milliseconds())));
    if (m_hasPeeked)
        result.reset();
    if (const Result<void> logged = m_log.add(problem.drill, result); !logged)
        m_workspace.showStatus(logged.error());
    QPixmap picture = QPixmap::fromImage(diagramImage(
        diagramOf(problem.drill, m_workspace.model().look().palette), qRound(64 * devicePixelRatioF())));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_lastPicture->setPixmap(picture);
    m_last->setText((result ? tr("That was %1, in %2.").arg(problem.drill.name(), timeText(*result))
                            : tr("That was %1. It will come again soon.").arg(problem.drill.name())) +
                    '\n' + cube()->format(problem.answer));
    m_isReal || !result ? prepareNext() : m_pause.start();
}

void DrillView::showAnswer()
{
    m_hasPeeked = true;
    m_answer->setText(m_problem->drill.name() + '\n' + cube()->format(m_problem->answer));
}

} // namespace cubewright
