#include "ui/review/review.h"

#include "core/practice/analysis.h"
#include "core/practice/pace.h"
#include "core/solve/solvers.h"
#include "core/timing/solve_log.h"
#include "ui/editing/editing.h"
#include "ui/jobs/job.h"
#include "ui/practice/practice.h"
#include "ui/widgets/colour_names.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>
#include <ranges>

namespace cubewright {
namespace {

enum Column { Name, HalfTurns, SliceTurns, Time, Pauses, Speed };

struct Findings {
    Analysis analysis;
    /// By stage.
    std::vector<std::optional<Analysis::Best>> bests;
    /// By twist, from 0 on. Empty unless the solve was timed.
    std::vector<Milliseconds> times;
};

/// A solve that was timed on the virtual puzzle is in the log, with the time of each turn.
std::vector<Milliseconds> timesOf(const Reconstruction& solve)
{
    if (!solve.scramble || solve.scramble->empty())
        return {};
    const PuzzleShape& shape = solve.start.shape();
    const QString scramble = shape.format(*solve.scramble);
    for (const TimedSolve& logged : SolveLog().read().value_or(Solves()) | std::views::reverse) {
        const std::optional<Recording> recording =
            logged.scramble == scramble ? recordingOf(logged) : std::nullopt;
        if (recording && *recording->shape == shape && recording->turns == solve.twists())
            return recording->times |
                   std::views::transform([](Milliseconds time) { return std::max(time, Milliseconds()); }) |
                   std::ranges::to<std::vector>();
    }
    return {};
}

class Review final : public QWidget {
    Q_OBJECT

public:
    Review(Workspace& workspace, const PracticeTab& tab)
        : m_workspace(workspace), m_document(workspace.document()), m_tab(tab)
    {
        layOut();
        m_delay.setSingleShot(true);
        m_delay.setInterval(200);
        m_pace.setSingleShot(true);
        m_pace.setTimerType(Qt::PreciseTimer);
        connect(&m_delay, &QTimer::timeout, this, &Review::analyse);
        connect(&m_pace, &QTimer::timeout, this, &Review::keepPace);
        connect(&m_job, &Job::failed, m_summary, &QLabel::setText);
        connect(m_replay, &QPushButton::clicked, this,
                [this] { m_pace.isActive() ? stopReplay() : replay(); });
        connect(m_stages, &QTreeWidget::itemClicked, this, &Review::goTo);
        connect(m_stages, &QTreeWidget::itemActivated, this, &Review::goTo);
        connect(&m_document, &Document::changed, this, &Review::follow);
        connect(&tab, &PracticeTab::openChanged, this,
                [this](bool open) { open ? analyse() : stopReplay(); });
    }

    /// The solve at the playhead is played as soon as its times are known.
    void replayWhenReady() { m_replaysWhenReady = true; }

private:
    void layOut()
    {
        m_summary->setObjectName("review-summary");
        m_stages->setObjectName("review-stages");
        m_stages->setAccessibleName(tr("Stages"));
        m_stages->setHeaderLabels({tr("Stage"), tr("HTM"), tr("STM"), tr("Time"), tr("Paused"), tr("TPS")});
        m_stages->headerItem()->setToolTip(HalfTurns, tr("Moves, where a slice counts 2"));
        m_stages->headerItem()->setToolTip(SliceTurns, tr("Moves, where a slice counts 1"));
        m_stages->headerItem()->setToolTip(Pauses, tr("Waits of over half a second before a turn"));
        m_stages->headerItem()->setToolTip(Speed, tr("Turns a second"));
        m_stages->setRootIsDecorated(false);
        m_stages->setItemsExpandable(false);
        m_stages->setIndentation(10);
        m_stages->setWordWrap(true);
        m_stages->header()->setStretchLastSection(false);
        m_stages->header()->setMinimumSectionSize(20);
        m_stages->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_stages->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
        m_replay->setObjectName("replay-at-pace");

        auto* copy = new QPushButton(tr("Copy"));
        copy->setMenu(new QMenu(copy));
        copy->menu()->addAction(tr("As &Text"), this, [this] { copySolve(m_workspace, false); });
        copy->menu()->addAction(tr("As a Twizzle &Link"), this, [this] { copySolve(m_workspace, true); });
        m_copy = copy;
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_replay);
        buttons->addStretch();
        buttons->addWidget(copy);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_summary);
        column->addWidget(m_stages, 1);
        column->addLayout(buttons);
        stopReplay();
    }

    void follow(const Change& change)
    {
        if (!m_tab.isOpen())
            return;
        if (change.source != Source::Replay && change.movesPuzzle())
            stopReplay();
        if (change.firstNewEntry ||
            (change.jumped && m_document.timeline().latestStartAt(m_document.playhead()) != m_start)) {
            stopReplay();
            m_job.abandon();
            // What is listed may no longer be in the timeline.
            m_stages->setEnabled(false);
            m_replay->setEnabled(false);
            m_delay.start();
        }
    }

    void analyse()
    {
        const Timeline& timeline = m_document.timeline();
        m_start = timeline.latestStartAt(m_document.playhead());
        const auto work = [solve = Reconstruction::around(timeline, m_document.playhead()),
                           colours = colourNamesOf(m_workspace.model()),
                           &searches = m_workspace.solvers().stages()](const Progress& progress) {
            Findings findings{Analysis(solve), {}, timesOf(solve)};
            for (const Analysis::Stage& stage : findings.analysis.stages())
                findings.bests.push_back(progress.isStopped()
                                             ? std::nullopt
                                             : findings.analysis.bestFor(stage, searches, colours));
            return findings;
        };
        m_job.start(work, [this](const Findings& findings) { showFindings(findings); });
    }

    void showFindings(const Findings& findings)
    {
        const Analysis& analysis = findings.analysis;
        const PuzzleShape& shape = analysis.solve().start.shape();
        const Twists all = analysis.solve().twists();
        m_times = findings.times;
        m_stages->clear();
        for (const auto& [stage, best] : std::views::zip(analysis.stages(), findings.bests)) {
            QTreeWidgetItem* row = addRow(shape, stage.title().isEmpty() ? tr("Moves") : stage.title(),
                                          stage.twists, stage.start);
            constexpr std::size_t shown = 60;
            addLine(row,
                    shape.format(std::span(stage.twists).first(std::min(stage.twists.size(), shown))) +
                        (stage.twists.size() > shown ? " …" : ""),
                    QPalette::Text);
            if (best)
                addLine(row, tr("Best: %1").arg(best->words), QPalette::Link)
                    ->setToolTip(Name, shape.format(best->twists));
        }
        if (analysis.stages().size() > 1)
            addRow(shape, tr("In all"), all, 0);
        m_stages->expandAll();
        for (const int column : {Time, Pauses, Speed})
            m_stages->setColumnHidden(column, m_times.empty());
        m_stages->setEnabled(true);
        m_replay->setEnabled(true);
        m_replay->setVisible(!m_times.empty());
        m_copy->setEnabled(!all.empty());

        const std::array styles{tr("No method that is known"), tr("CFOP"), tr("Roux"), tr("Layer by layer")};
        const QString& style = styles[std::to_underlying(analysis.style())];
        m_summary->setText(all.empty() ? tr("Paste a solve with its scramble on the first line, or scramble "
                                            "the puzzle and solve it. Its stages show here.")
                                       : (analysis.isSolved()
                                              ? tr("%1. Click a stage to go there.")
                                              : tr("%1, and not solved yet. Click a stage to go there."))
                                             .arg(style));
        if (std::exchange(m_replaysWhenReady, false)) {
            // A log of an earlier release, or another timer's, has the turns and not their times.
            for (int turn = 0; m_times.size() < all.size(); ++turn)
                m_times.push_back(turn * evenPace);
            replay();
        }
    }

    QTreeWidgetItem* addRow(const PuzzleShape& shape, const QString& title, const Twists& twists,
                            std::size_t start)
    {
        const int turns = sliceTurnCount(shape, twists);
        auto* row = new QTreeWidgetItem(
            m_stages, {title, QString::number(halfTurnCount(shape, twists)), QString::number(turns)});
        if (!m_times.empty()) {
            const Pace pace = Pace::of(m_times, start, twists.size());
            row->setText(Time, timeText(pace.time));
            row->setText(Pauses, timeText(pace.paused));
            row->setText(Speed, QLocale().toString(pace.turnsPerSecond(turns), 'f', 1));
        }
        QFont bold = font();
        bold.setBold(true);
        row->setFont(Name, bold);
        row->setSizeHint(HalfTurns, {0, fontMetrics().height() + 12});
        row->setTextAlignment(Name, Qt::AlignLeft | Qt::AlignBottom);
        row->setData(Name, Qt::UserRole, static_cast<int>(start));
        for (int column = HalfTurns; column <= Speed; ++column)
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignBottom);
        return row;
    }

    QTreeWidgetItem* addLine(QTreeWidgetItem* stage, const QString& text, QPalette::ColorRole role)
    {
        auto* line = new QTreeWidgetItem(stage, {text});
        line->setFirstColumnSpanned(true);
        line->setData(Name, Qt::UserRole, stage->data(Name, Qt::UserRole));
        if (role != QPalette::Text)
            line->setForeground(Name, palette().brush(role));
        return line;
    }

    /// Where the solve's twist of this index is next. Headings lie between them.
    int pointBefore(std::size_t twist) const
    {
        const Timeline& timeline = m_document.timeline();
        int point = m_start;
        for (; point < timeline.length() && !startsAfresh(timeline.entry(point)); ++point) {
            if (std::holds_alternative<Twist>(timeline.entry(point)) && twist-- == 0)
                break;
        }
        return point;
    }

    void goTo(const QTreeWidgetItem* item)
    {
        m_document.seek(pointBefore(item->data(Name, Qt::UserRole).toUInt()));
    }

    void replay()
    {
        if (!m_document.seek(m_start, Source::Replay))
            return;
        m_made = 0;
        m_clock.start();
        m_replay->setText(tr("Stop"));
        m_replay->show();
        m_pace.start(lead);
    }

    void keepPace()
    {
        const auto wait = [this] { return m_times[m_made] + lead - Milliseconds(m_clock.elapsed()); };
        while (m_made < m_times.size() && wait() <= Milliseconds())
            m_document.seek(pointBefore(++m_made), Source::Replay);
        m_made < m_times.size() ? m_pace.start(std::max(wait(), Milliseconds())) : stopReplay();
    }

    void stopReplay()
    {
        m_replaysWhenReady = false;
        m_pace.stop();
        m_replay->setText(tr("Replay at Its Real Pace"));
    }

    /// The scrambled puzzle is on show for this long first.
    static constexpr Milliseconds lead{700};
    static constexpr Milliseconds evenPace{400};

    Workspace& m_workspace;
    Document& m_document;
    const PracticeTab& m_tab;
    /// The point at which the solve on show begins.
    int m_start = 0;
    std::vector<Milliseconds> m_times;
    /// The twists that the replay has made.
    std::size_t m_made = 0;
    bool m_replaysWhenReady = false;
    QElapsedTimer m_clock;
    QTimer m_pace;
    QTimer m_delay;
    QLabel* m_summary = noteLabel({}, QPalette::WindowText);
    QTreeWidget* m_stages = new QTreeWidget;
    QPushButton* m_replay = new QPushButton;
    QPushButton* m_copy = nullptr;
    Job m_job;
};

} // namespace

void installReview(Workspace& workspace, Practice& practice)
{
    PracticeTab* tab =
        practice.addTab("review-tab", Review::tr("Review"),
                        [&workspace](const PracticeTab& own) { return new Review(workspace, own); });
    QObject::connect(&practice, &Practice::replayWanted, tab, [&, tab](const Recording& solve) {
        if (!workspace.document().queue({Scramble{solve.scramble}}, solve.turns, Source::Replay))
            return;
        practice.open(tab);
        tab->findChild<Review*>()->replayWhenReady();
    });
}

} // namespace cubewright

#include "review.moc"
