#include "ui/timer/timer_panel.h"

#include "core/puzzle/catalogue.h"
#include "ui/files/file_actions.h"
#include "ui/practice/practice.h"
#include "ui/timer/real_timer.h"
#include "ui/timer/referee.h"
#include "ui/timer/results_view.h"
#include "ui/timer/scramble_supply.h"
#include "ui/timer/session_bar.h"
#include "ui/timer/solve_card.h"
#include "ui/timer/timer_display.h"
#include "ui/timer/times.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/put_away.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QShortcut>

namespace cubewright {
namespace {

using namespace std::chrono_literals;
using Tone = TimerDisplay::Tone;

constexpr const char* virtualKey = "timer/virtual";

/// As an activity, it is the timing of a real puzzle, during which the document is out of sight.
class TimerPanel final : public QWidget, private Activity {
    Q_DECLARE_TR_FUNCTIONS(TimerPanel)

public:
    TimerPanel(Workspace& workspace, Practice& practice, const PracticeTab& tab, FileActions& files)
        : Activity(workspace), m_workspace(workspace), m_practice(practice), m_tab(tab), m_files(files),
          m_supply(workspace.solvers()), m_referee(workspace, this), m_realTimer(m_display.get(), this)
    {
        layOut();
        connectTimers();
        connect(&tab, &PracticeTab::openChanged, this, &TimerPanel::setOpen);
        connect(&m_sessions, &SessionBar::sessionChanged, this, &TimerPanel::showSession);
        connect(&m_supply, &ScrambleSupply::changed, this, &TimerPanel::showScramble);
        // The first scramble may have tables to build, which would hold up the reading of the times.
        connect(&m_times, &Times::reloaded, &m_supply, &ScrambleSupply::start);
        connect(&m_times, &Times::failed, &m_supply, &ScrambleSupply::start);
        connect(&m_supply, &ScrambleSupply::failed, &workspace, &Workspace::showError);
        connect(&m_times, &Times::failed, this,
                [this](const QString& why) { m_display->setNote(why, true); });
        connect(&m_results.card(), &SolveCard::replayWanted, this, &TimerPanel::replaySolve);
        connect(&m_results.card(), &SolveCard::retryWanted, this, &TimerPanel::retry);
        connect(&m_results.card(), &SolveCard::noteEntered, this, &TimerPanel::focusOnPuzzle);
        connect(&workspace.document(), &Document::changed, this, &TimerPanel::followDocument);
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
            if (m_tab.isOpen() && state == Qt::ApplicationActive)
                m_times.refresh();
        });
        for (QWidget* target : std::array<QWidget*, 2>{this, m_display.get()})
            acceptFileDrops(target,
                            [this](const QStringList& paths, QPointF) { m_sessions.importBackup(paths[0]); });
    }

private:
    bool allows(Edit edit, Source /*source*/) const override { return edit == Edit::Design; }
    QString refusal() const override { return tr("Choose Virtual in the timer, or close it."); }
    void interrupt() override { m_practice.close(); }

    std::optional<UnsavedWork> unsavedWork() override
    {
        const Result<void> written = m_times.flush();
        if (written)
            return std::nullopt;
        return UnsavedWork{tr("Your latest times could not be kept. Try again?") + "\n\n" + written.error(),
                           [this](const std::function<void()>& then) {
                               const Result<void> again = m_times.flush();
                               again ? then() : m_workspace.showError(again.error());
                           }};
    }

    void layOut()
    {
        auto* real = new QRadioButton(tr("Real"));
        real->setObjectName("timer-real");
        real->setToolTip(tr("Time the puzzle in your hands"));
        m_virtual->setObjectName("timer-virtual");
        m_virtual->setToolTip(tr("Time the puzzle on the screen"));
        m_inspection->setObjectName("timer-inspection");
        m_inspection->setToolTip(tr("15 seconds to look, as in competitions"));
        auto* modes = new QHBoxLayout;
        for (QAbstractButton* button : std::array<QAbstractButton*, 3>{real, m_virtual, m_inspection}) {
            button->setFocusPolicy(Qt::TabFocus);
            modes->addWidget(button);
        }
        modes->insertStretch(2, 1);
        (QSettings().value(virtualKey).toBool() ? m_virtual : real)->setChecked(true);
        connect(m_virtual, &QRadioButton::toggled, this, [this](bool isOn) {
            QSettings().setValue(virtualKey, isOn);
            showMode();
        });
        connect(m_inspection, &QCheckBox::clicked, this, [this](bool isOn) {
            QSettings().setValue(inspectionKey(), isOn);
            showMode();
        });

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(10, 4, 10, 6);
        column->addLayout(modes);
        column->addWidget(&m_sessions);
        column->addWidget(&m_results, 1);
        setMinimumWidth(300);
        m_display->hide();
        static_cast<QBoxLayout*>(m_workspace.window()->centralWidget()->layout())
            ->insertWidget(0, m_display.get());
    }

    void connectTimers()
    {
        m_realTimer.setTimeField(&m_display->timeField());
        connect(&m_realTimer, &RealTimer::ticked, this, &TimerPanel::showRealClock);
        connect(&m_realTimer, &RealTimer::finished, this, &TimerPanel::record);
        connect(&m_realTimer, &RealTimer::abandoned, this, [this] { rest(); });
        connect(&m_referee, &Referee::ticked, this, &TimerPanel::showVirtualClock);
        connect(&m_referee, &Referee::finished, this, &TimerPanel::record);
        connect(&m_referee, &Referee::abandoned, this, [this](const QString& reason) {
            m_supply.advance();
            rest(reason);
            m_workspace.showStatus(reason);
        });
        connect(m_escape, &QShortcut::activated, this, [this] { m_referee.abandon(tr("Abandoned.")); });
        connect(&m_display->startButton(), &QPushButton::clicked, this,
                [this] { m_referee.attempt() ? m_referee.giveUp() : startVirtual(); });
        connect(&m_display->timeField(), &QLineEdit::returnPressed, this, &TimerPanel::takeTyped);
        connect(m_display.get(), &TimerDisplay::nextWanted, &m_supply, &ScrambleSupply::advance);
    }

    bool isVirtual() const { return m_virtual->isChecked(); }
    const char* inspectionKey() const { return isVirtual() ? "timer/virtualInspection" : "timer/inspection"; }
    bool isOnShow() const { return m_supply.shape() && *m_supply.shape() == m_workspace.model().shape(); }

    void setOpen(bool open)
    {
        if (open) {
            if (!m_documentPuzzle.isEmpty())
                m_times.refresh();
            followDocument();
        } else {
            m_referee.abandon(tr("That solve does not count, because the timer was closed."));
        }
        showMode();
    }

    void followDocument()
    {
        const QString& puzzle = m_workspace.model().shape().name;
        if (m_tab.isOpen() && std::exchange(m_documentPuzzle, puzzle) != puzzle)
            m_sessions.choosePuzzle(puzzle);
    }

    void showMode()
    {
        const bool isReal = m_tab.isOpen() && !isVirtual();
        m_inspection->setChecked(QSettings().value(inspectionKey(), isVirtual()).toBool());
        m_realTimer.setInspects(m_inspection->isChecked());
        m_realTimer.setOn(isReal);
        m_startsWhenDrawn = false;
        isReal ? begin() : end();
        m_display->setVirtual(isVirtual());
        setStudioAside(isReal);
        m_display->setVisible(m_tab.isOpen());
        focusOnPuzzle();
        if (m_tab.isOpen())
            showPuzzle();
    }

    /// The 3D view, and the panels that speak of it, say nothing of a real puzzle.
    void setStudioAside(bool isAside)
    {
        if (!isAside) {
            m_aside.bringBack();
            return;
        }
        QList<QWidget*> parts =
            m_workspace.window()->centralWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        for (Panel* panel : m_workspace.window()->findChildren<Panel*>())
            parts << panel;
        for (QWidget* part : std::as_const(parts)) {
            if (part != m_display.get())
                m_aside.add(part, this);
        }
    }

    void focusOnPuzzle()
    {
        m_workspace.viewport().isHidden() ? m_display->setFocus() : m_workspace.viewport().setFocus();
    }

    void showSession()
    {
        m_results.model().setSession(m_sessions.session());
        m_startsWhenDrawn = false;
        m_supply.setShape(shapeNamed(m_sessions.session().puzzle).value_or(nullptr));
        m_shownTime = timeText(0ms);
        showPuzzle();
    }

    void showPuzzle()
    {
        if (isVirtual() && m_supply.shape() && !isOnShow())
            m_files.openUntitled(Puzzle(m_supply.shape()->solved()));
        rest();
    }

    void showScramble()
    {
        const ShapePointer& shape = m_supply.shape();
        const Twists* scramble = m_supply.current();
        if (scramble == nullptr) {
            m_display->setNoScramble(shape ? tr("Scrambling…")
                                           : tr("There are no scrambles for this event."));
            return;
        }
        const PuzzleModel& model = m_workspace.model();
        const Palette usual = Palette::usual(*shape);
        const Palette palette = shape->colourScheme == model.shape().colourScheme ? model.look().palette
                                : model.look().palette.symbols ? Palette::colourBlind(usual.colours)
                                                               : usual;
        m_display->setScramble(*shape, *scramble, palette);
        if (std::exchange(m_startsWhenDrawn, false))
            startVirtual();
    }

    QString instruction() const
    {
        if (isVirtual())
            return isOnShow()         ? tr("Start scrambles the puzzle. Your first turn starts the clock.")
                   : m_supply.shape() ? tr("This session is for another puzzle than the one that is open.")
                                      : tr("This event has no virtual puzzle.");
        return m_inspection->isChecked()
                   ? tr("Tap Space to inspect. Then hold it, and release it to start. Any key stops.")
                   : tr("Hold Space, and release it to start. Any key stops.");
    }

    void setBusy(bool busy)
    {
        m_display->setBusy(busy);
        setEnabled(!busy);
        m_escape->setEnabled(busy && isVirtual());
        QPushButton& start = m_display->startButton();
        start.setText(busy ? tr("Give Up") : tr("Start (Space)"));
        start.setShortcut(busy ? QKeySequence() : Qt::Key_Space);
        start.setEnabled(isOnShow());
    }

    void rest(const QString& note = {})
    {
        setBusy(false);
        m_display->setClock(m_shownTime);
        m_display->setNote(note.isEmpty() ? instruction() : note);
    }

    void showRealClock()
    {
        setBusy(true);
        const Stopwatch& watch = m_realTimer.watch();
        const Milliseconds now = m_realTimer.now();
        const Tone held = watch.hold(now) == Stopwatch::Hold::Ready ? Tone::Ready : Tone::Warning;
        switch (watch.phase()) {
        case Stopwatch::Phase::Idle: m_display->setClock(timeText(0ms), held); break;
        case Stopwatch::Phase::Inspecting:
            m_display->setInspection(watch.elapsed(now), watch.hold(now) == Stopwatch::Hold::None
                                                             ? std::nullopt
                                                             : std::optional(held));
            m_display->setNote(tr("Inspection. Hold Space, and release it to start."));
            break;
        case Stopwatch::Phase::Running:
            m_display->setClock(timeText(watch.elapsed(now)).chopped(1));
            m_display->setNote(tr("Any key stops the clock. Esc abandons the solve."));
            break;
        }
    }

    void showVirtualClock()
    {
        setBusy(true);
        const VirtualAttempt& attempt = *m_referee.attempt();
        if (attempt.isInspecting() && attempt.limitsInspection())
            m_display->setInspection(m_referee.now());
        else
            m_display->setClock(timeText(std::max(attempt.clock(m_referee.now()), 0ms)).chopped(1));
        m_display->setNote(attempt.isInspecting() ? tr("Inspection. You may turn the whole puzzle.")
                                                  : tr("The clock stops when the puzzle is solved."));
    }

    void startVirtual()
    {
        m_startsWhenDrawn = m_supply.current() == nullptr;
        if (m_startsWhenDrawn || !isOnShow() ||
            !m_workspace.document().setState(Scramble{*m_supply.current()}, Source::Job))
            return;
        focusOnPuzzle();
        m_referee.start(m_inspection->isChecked());
    }

    void takeTyped()
    {
        QLineEdit& field = m_display->timeField();
        if (const std::optional<TimedSolve> solve = solveTyped(field.text())) {
            field.clear();
            record(*solve);
        } else {
            m_display->setNote(tr("That is not a time. Write it as 12.34, 1:02.5, 12.34+2 or DNF."), true);
        }
    }

    void record(TimedSolve solve)
    {
        solve.session = m_sessions.session();
        solve.date = QDateTime::currentDateTimeUtc();
        if (const Twists* scramble = m_supply.current())
            solve.scramble = m_supply.shape()->format(*scramble);
        m_times.add(solve);
        m_supply.advance();
        m_shownTime = resultText(solve);

        const Statistics& statistics = m_results.model().statistics();
        QStringList records;
        for (std::size_t kind = 0; kind < Statistics::lengths.size(); ++kind) {
            if (statistics.runs(kind).size() > 1 && statistics.endOfBest(kind) == statistics.count() - 1)
                records << SessionModel::nameOf(kind);
        }
        rest(records.isEmpty() ? QString() : tr("Your best so far: %1").arg(records.join(", ")));
    }

    void retry(const TimedSolve& solve)
    {
        const ShapePointer& shape = m_supply.shape();
        const auto twists = shape->parse(solve.scramble.toStdU16String());
        if (twists && !shape->solved().firstBlocked(*twists))
            m_supply.repeat(*twists);
        else
            m_display->setNote(tr("That scramble is in a notation that cannot be read."), true);
    }

    void replaySolve(const TimedSolve& solve)
    {
        const Recording recording = recordingOf(solve).value();
        m_virtual->setChecked(true);
        if (isOnShow())
            m_practice.replay(recording);
    }

    Workspace& m_workspace;
    Practice& m_practice;
    const PracticeTab& m_tab;
    FileActions& m_files;
    QString m_documentPuzzle;
    QString m_shownTime;
    PutAway m_aside;
    /// Start was pressed before there was a scramble.
    bool m_startsWhenDrawn = false;

    Times m_times;
    ScrambleSupply m_supply;
    /// It stands where the 3D view does, and not in this panel.
    std::unique_ptr<TimerDisplay> m_display = std::make_unique<TimerDisplay>();
    Referee m_referee;
    RealTimer m_realTimer;
    SessionBar m_sessions{m_workspace, m_times};
    ResultsView m_results{m_times};
    QRadioButton* m_virtual = new QRadioButton(tr("Virtual"));
    QCheckBox* m_inspection = new QCheckBox(tr("Inspection"));
    QShortcut* m_escape = new QShortcut(Qt::Key_Escape, m_display.get());
};

} // namespace

void installTimer(Workspace& workspace, Practice& practice, FileActions& files)
{
    practice.addTab("timer-tab", TimerPanel::tr("Timer"), [&](const PracticeTab& tab) {
        return scrolling(new TimerPanel(workspace, practice, tab, files));
    });
}

} // namespace cubewright
