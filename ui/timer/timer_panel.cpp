#include "ui/timer/timer_panel.h"

#include "core/timing/solve_log.h"
#include "ui/history/history_panel.h"
#include "ui/timer/referee.h"
#include "ui/timer/results_view.h"
#include "ui/turning/turning.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPushButton>

namespace cubewright {
namespace {

using namespace std::chrono_literals;

class TimerPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TimerPanel)

public:
    TimerPanel(Workspace& workspace, History& history, const Panel& panel)
        : m_workspace(workspace), m_history(history), m_referee(new Referee(workspace, this)),
          m_log(userDataPath("times.jsonl"))
    {
        layOut();
        connect(m_start, &QPushButton::clicked, this, [this] {
            m_referee->attempt() ? m_referee->giveUp() : start();
            m_workspace.viewport().setFocus();
        });
        connect(m_results, &ResultsView::activated, this, &TimerPanel::replaySolve);
        connect(m_referee, &Referee::ticked, this, &TimerPanel::showClock);
        connect(m_referee, &Referee::finished, this, &TimerPanel::record);
        connect(m_referee, &Referee::abandoned, this, [this](const QString& reason) {
            rest(0ms, reason);
            m_workspace.showStatus(reason);
        });
        connect(&panel, &Panel::openChanged, this, [this](bool open) {
            open ? load()
                 : m_referee->abandon(tr("That solve does not count, because the timer was closed."));
        });
        connect(&workspace.document(), &Document::changed, this, [this] {
            if (isVisible() && *m_shape != m_workspace.model().shape())
                load();
        });
        load();
    }

private:
    void layOut()
    {
        QFont large = font();
        large.setPointSizeF(3.6 * large.pointSizeF());
        m_clock->setFont(large);
        m_clock->setObjectName("clock");
        m_clock->setAlignment(Qt::AlignCenter);
        m_note->setObjectName("timer-note");
        m_note->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        m_note->setFixedHeight(3 * fontMetrics().lineSpacing());
        m_start->setObjectName("start-timer");
        m_start->setMinimumHeight(34);

        auto* row = new QHBoxLayout(m_tools);
        row->setContentsMargins({});
        auto* replayButton = new QPushButton(tr("Replay"));
        replayButton->setObjectName("replay-solve");
        connect(replayButton, &QPushButton::clicked, this, &TimerPanel::replaySolve);
        row->addWidget(replayButton, 1);
        row->addWidget(iconButton("remove", tr("Delete this solve"), [this] { deleteSolve(); }));
        row->addWidget(iconButton("export", tr("Export as CSV…"), [this] { exportTimes(); }));

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(10, 0, 10, 6);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_clock, m_note, m_start, m_results, m_tools})
            column->addWidget(widget, widget == m_results ? 1 : 0);
        setMinimumWidth(280);
    }

    void start()
    {

        scramblePuzzle(m_workspace, [this] {
            if (isVisible())
                m_referee->start();
        });
    }

    void exportTimes()
    {
        const QString path =
            chooseTarget(this, tr("Export"), tr("CSV tables"), tr("times-%1").arg(m_shape->name) + ".csv");
        if (!path.isEmpty())
            writeAsJob(m_workspace, path,
                       [path, table = csvOf(m_solves)](const Progress&) { return writeFile(path, {table}); });
    }

    void load()
    {
        m_shape = m_workspace.model().state().shapePointer();
        m_solves = m_log.solves(*m_shape);
        m_results->setSolves(m_solves);
        rest(0ms,
             tr("Start scrambles the %1 and gives you 15 seconds to look. Your first turn starts the clock.")
                 .arg(m_shape->title));
    }

    void rest(Milliseconds time, const QString& note)
    {
        m_clock->setText(timeText(time));
        m_clock->setForegroundRole(QPalette::WindowText);
        m_note->setText(note);
        m_start->setText(tr("Start (Space)"));
        m_start->setShortcut(Qt::Key_Space);
        m_tools->setEnabled(!m_solves.empty());
    }

    void showClock()
    {
        const Attempt& attempt = *m_referee->attempt();
        const Milliseconds left = Attempt::inspection - m_referee->now();
        if (attempt.isInspecting())
            m_clock->setText(
                left <= 0ms ? "+2" : QString::number(std::chrono::ceil<std::chrono::seconds>(left).count()));
        else
            m_clock->setText(timeText(attempt.clock(m_referee->now())).chopped(1));
        m_clock->setForegroundRole(!attempt.isInspecting() ? QPalette::WindowText
                                   : left < 3s             ? QPalette::BrightText
                                                           : QPalette::Link);
        m_note->setText(attempt.isInspecting() ? tr("Inspection. You may turn the whole puzzle.")
                                               : tr("The clock stops when the puzzle is solved."));
        m_start->setText(tr("Give Up"));
        m_start->setShortcut({});
        m_tools->setEnabled(false);
    }

    void record(const TimedSolve& solve)
    {
        const bool isBest = !m_solves.empty() && std::ranges::all_of(m_solves, [&](const TimedSolve& other) {
            return solve.result() < other.result();
        });
        m_solves.push_back(solve);
        m_results->setSolves(m_solves);
        const std::array notes{isBest ? tr("Your best so far!") : tr("Solved."),
                               tr("Solved, with 2 seconds added for a long inspection."),
                               tr("Not finished.")};
        const Result<void> kept = m_log.add(solve);
        rest(solve.result(), kept ? notes[static_cast<int>(solve.penalty)] : kept.error());
    }

    void replaySolve()
    {
        if (m_results->current() < 0 || m_referee->attempt())
            return;
        const TimedSolve& solve = m_solves[m_results->current()];
        m_history.replay({Scramble{solve.scramble}}, solve.turns);
    }

    void deleteSolve()
    {
        if (m_results->current() < 0)
            return;
        const TimedSolve solve = m_solves[m_results->current()];
        if (!confirmDeletion(this, tr("Delete the solve of %1 for good?").arg(timeText(solve.result()))))
            return;
        const Result<void> removed = m_log.remove(solve);
        removed ? load() : m_workspace.showError(removed.error());
    }

    Workspace& m_workspace;
    History& m_history;
    Referee* m_referee;
    SolveLog m_log;
    ShapePointer m_shape;
    std::vector<TimedSolve> m_solves;
    QLabel* m_clock = new QLabel;
    QLabel* m_note = noteLabel();
    QPushButton* m_start = new QPushButton;
    ResultsView* m_results = new ResultsView;
    QWidget* m_tools = new QWidget;
};

} // namespace

void installTimer(Workspace& workspace, History& history)
{
    Panel* panel = workspace.addPanel("timer-panel", TimerPanel::tr("Timed Solves"), Qt::LeftDockWidgetArea,
                                      [&workspace, &history](const Panel& dock) {
                                          return scrolling(new TimerPanel(workspace, history, dock));
                                      });
    workspace.addToggle(workspace.menu(Menu::Extras), "timer", TimerPanel::tr("&Timed Solves"),
                        Qt::CTRL | Qt::Key_K, panel);
}

} // namespace cubewright
