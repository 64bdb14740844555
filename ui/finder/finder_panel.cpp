#include "ui/finder/finder_panel.h"

#include "core/patterns/effort.h"
#include "core/solve/finder.h"
#include "core/solve/solver_messages.h"
#include "core/solve/solvers.h"
#include "ui/finder/goal_editor.h"
#include "ui/finder/move_choice.h"
#include "ui/history/history_panel.h"
#include "ui/jobs/job.h"
#include "ui/patterns/saving.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace cubewright {
namespace {

constexpr std::size_t mostResults = 200;

enum Column { Algorithm, Length, Effort };

class FinderPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FinderPanel)

public:
    FinderPanel(Workspace& workspace, History& history, const Panel& panel)
        : m_workspace(workspace), m_history(history), m_panel(panel), m_goal(new GoalEditor(workspace))
    {
        layOut();
        connect(m_find, &QPushButton::clicked, this, [this] { m_job.isRunning() ? m_job.stop() : find(); });
        connect(m_list, &QTreeWidget::itemClicked, this, &FinderPanel::play);
        connect(m_list, &QTreeWidget::itemActivated, this, &FinderPanel::play);
        connect(m_list, &QTreeWidget::currentItemChanged, this, &FinderPanel::refresh);
        connect(m_save, &QPushButton::clicked, this, [this] {
            if (saveToLibrary(this, {m_start.shapePointer(), {}, m_list->currentItem()->text(Algorithm)}))
                m_workspace.showStatus(tr("Saved to the library."));
        });
        connect(m_copy, &QPushButton::clicked, this,
                [this] { QApplication::clipboard()->setText(m_list->currentItem()->text(Algorithm)); });
        connect(m_goal, &GoalEditor::changed, this, &FinderPanel::forget);
        connect(m_moves, &MoveChoice::changed, this, &FinderPanel::forget);
        connect(&m_job, &Job::progressed, this, &FinderPanel::showProgress);
        connect(&m_job, &Job::failed, this, &FinderPanel::conclude);
        connect(&workspace.document(), &Document::changed, this, &FinderPanel::followShape);
        connect(&panel, &Panel::openChanged, this, [this](bool open) {
            m_job.stop();
            followShape();
            m_goal->setActive(open);
        });
    }

private:
    void layOut()
    {
        setMinimumWidth(320);
        m_find->setObjectName("find");
        m_find->setMinimumHeight(34);
        m_status->setObjectName("finder-status");
        m_bar->setAccessibleName(tr("Progress of the search"));
        m_bar->setTextVisible(false);
        m_bar->setFixedHeight(6);
        m_save->setObjectName("save-found");
        m_list->setObjectName("found");
        m_list->setAccessibleName(tr("Algorithms found"));
        m_list->setHeaderLabels({tr("Algorithm"), tr("Moves"), tr("Effort")});
        m_list->headerItem()->setToolTip(
            Effort, tr("How hard it is on the fingers. Click to put the easiest first."));
        m_list->setRootIsDecorated(false);
        m_list->setMinimumHeight(110);
        m_list->setSortingEnabled(true);
        m_list->sortByColumn(Length, Qt::AscendingOrder);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(Algorithm, QHeaderView::Stretch);
        m_list->setWordWrap(true);

        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_save);
        buttons->addWidget(m_copy);
        auto* column = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_goal, m_moves, m_find, m_bar, m_status})
            column->addWidget(widget);
        column->addWidget(m_list, 1);
        column->addLayout(buttons);
    }

    void followShape()
    {
        const ShapePointer& shape = m_workspace.model().state().shapePointer();
        if (!m_panel.isOpen() || std::exchange(m_shape, shape) == shape)
            return;
        m_moves->reset(*shape);
        m_goal->reset();
    }

    /// The results answer another question than the one on show.
    void forget()
    {
        m_job.abandon();
        m_found.clear();
        m_list->clear();
        conclude(tr("It starts from the puzzle as it is now."));
    }

    void find()
    {
        forget();
        m_start = m_workspace.model().state();
        m_startPoint = m_workspace.document().playhead();
        const FindRequest request{.state = m_start,
                                  .pictures = m_workspace.model().pictures(),
                                  .goal = m_goal->goal(),
                                  .moves = m_moves->moves(),
                                  .wanted = {search::Wanted::Extent::AndLonger}};
        const auto work = [this, request,
                           &finder = m_workspace.solvers().finder()](const Job::Context& context) {
            std::vector<Twists> found;
            const auto keep = [&](const Twists& twists) {
                found.push_back(twists);
                context.post([this, found] { list(found); });
                return found.size() < mostResults;
            };
            const std::expected<void, SolveFault> outcome = finder.find(request, keep, context);
            return std::pair(found, outcome);
        };
        m_job.start(work,
                    [this](const std::pair<std::vector<Twists>, std::expected<void, SolveFault>>& answer) {
                        const auto& [found, outcome] = answer;
                        list(found);
                        conclude(found.empty()           ? describe(outcome.error(), SolveRequest{m_start})
                                 : found.front().empty() ? tr("The puzzle meets this goal already.")
                                                         : tr("%Ln found. Click one to see it played.",
                                                              nullptr, static_cast<int>(found.size())));
                    });
        m_status->setText(tr("Searching…"));
        m_bar->setMaximum(0);
        refresh();
    }

    void list(const std::vector<Twists>& found)
    {
        const PuzzleShape& shape = m_start.shape();
        for (const Twists& twists : std::span(found).subspan(m_found.size())) {
            auto* item = new QTreeWidgetItem({shape.format(twists)});
            item->setToolTip(Algorithm, item->text(Algorithm));
            item->setData(Algorithm, Qt::UserRole, static_cast<int>(m_found.size()));
            item->setData(Length, Qt::DisplayRole, static_cast<int>(twists.size()));
            item->setData(Effort, Qt::DisplayRole, qRound(effortOf(shape, twists)));
            for (const int number : {Length, Effort})
                item->setTextAlignment(number, Qt::AlignRight | Qt::AlignVCenter);
            m_found.push_back(twists);
            twists.empty() ? delete item : m_list->addTopLevelItem(item);
        }
    }

    void showProgress(const ProgressReport& report)
    {
        const bool isSearching = report.kind == ProgressReport::Kind::RulingOutLength;
        m_status->setText(isSearching && !m_found.empty()
                              ? tr("Looking for more, of %n move(s)", nullptr, report.length)
                              : describe(report));
        m_bar->setMaximum(report.fraction ? 100 : 0);
        m_bar->setValue(qRound(100 * report.fraction.value_or(0)));
    }

    void conclude(const QString& sentence)
    {
        m_status->setText(sentence);
        refresh();
    }

    void refresh()
    {
        m_find->setText(m_job.isRunning() ? tr("Cancel") : tr("Find"));
        m_find->setEnabled(!m_moves->moves().empty());
        m_bar->setVisible(m_job.isRunning());
        for (QPushButton* button : {m_save, m_copy})
            button->setEnabled(m_list->currentItem());
    }

    /// From where the search began, which the timeline may no longer have.
    void play(const QTreeWidgetItem* item)
    {
        Document& document = m_workspace.document();
        const bool canGoBack = m_startPoint <= document.timeline().length() &&
                               document.timeline().stateAt(m_startPoint) == m_start;
        if (!canGoBack || document.seek(m_startPoint))
            m_history.replay(canGoBack ? std::vector<Entry>() : std::vector<Entry>{SetState{m_start}},
                             m_found[item->data(Algorithm, Qt::UserRole).toInt()]);
        m_startPoint = canGoBack ? m_startPoint : document.playhead();
    }

    Workspace& m_workspace;
    History& m_history;
    const Panel& m_panel;
    /// The puzzle that the goal and the moves are for.
    ShapePointer m_shape;
    PuzzleState m_start;
    int m_startPoint = 0;
    std::vector<Twists> m_found;
    GoalEditor* m_goal;
    MoveChoice* m_moves = new MoveChoice;
    QPushButton* m_find = new QPushButton;
    QProgressBar* m_bar = new QProgressBar;
    QLabel* m_status = noteLabel();
    QTreeWidget* m_list = new QTreeWidget;
    QPushButton* m_save = new QPushButton(tr("Save to Library…"));
    QPushButton* m_copy = new QPushButton(tr("Copy"));
    Job m_job;
};

} // namespace

void installFinder(Workspace& workspace, History& history)
{
    Panel* panel = workspace.addPanel(
        "finder-panel", FinderPanel::tr("Find Algorithms"), Qt::LeftDockWidgetArea,
        [&](const Panel& dock) { return scrolling(new FinderPanel(workspace, history, dock)); });
    workspace.addToggle(workspace.menu(Menu::Solve), "finder", FinderPanel::tr("&Find Algorithms"),
                        Qt::CTRL | Qt::Key_F, panel);
}

} // namespace cubewright
