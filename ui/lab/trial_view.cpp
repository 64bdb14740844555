#include "ui/lab/trial_view.h"

#include "core/messages/notation_messages.h"
#include "core/solve/learned/learned_solver.h"
#include "core/solve/solver_messages.h"
#include "core/text/move_text.h"
#include "ui/history/history_panel.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace cubewright {
namespace {

constexpr int rows = 3;

} // namespace

TrialView::TrialView(Workspace& workspace, History& history)
    : m_workspace(workspace), m_history(history), m_try(new QPushButton),
      m_note(noteLabel({}, QPalette::WindowText)), m_table(new QTableWidget(rows, 0))
{
    m_try->setObjectName("let-it-try");
    m_note->setObjectName("trial-note");
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    const QString heading = tr("Moves to go after each turn, as it judges:");
    m_table->setAccessibleName(heading);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    m_table->setFixedHeight(rows * (fontMetrics().height() + 8));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_try, 0, 0);
    grid->addWidget(m_note, 0, 1);
    grid->addWidget(noteLabel(heading), 1, 0, 1, 2);
    grid->addWidget(m_table, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(m_try, &QPushButton::clicked, this, &TrialView::startOrStop);
    connect(&m_job, &Job::failed, this, [this](const QString& sentence) {
        m_outcome = sentence;
        refresh();
    });
    connect(m_table, &QTableWidget::cellActivated, this, [this](int row, int column) {
        m_workspace.document().turn(twistOf(m_ratings[column * rows + row].move));
    });

    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.jumped || (change.movesPuzzle() && change.source != Source::Replay))
            m_outcome.clear();
        if (PuzzleState(m_tried) != m_workspace.model().state())
            m_job.abandon();
        refresh();
    });
}

void TrialView::setNetwork(std::shared_ptr<const learned::Network> network)
{
    m_network = std::move(network);
    refresh();
}

void TrialView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void TrialView::hideEvent(QHideEvent* /*event*/)
{
    m_job.abandon();
}

void TrialView::startOrStop()
{
    m_outcome.clear();
    if (m_job.isRunning()) {
        m_job.abandon();
    } else {
        m_tried = *m_workspace.model().state().cube();
        const CubeRequest request{m_tried, m_workspace.model().pictures()};
        m_job.start(
            [network = m_network, request](const Progress& progress) {
                return solveWithNetwork(*network, request, 1, progress);
            },
            [this, request](const CubeResult& solution) { conclude(solution, request); });
    }
    refresh();
}

void TrialView::conclude(const CubeResult& solution, const CubeRequest& request)
{
    if (solution)
        m_history.replay({}, twistsOf(solution->moves));
    m_outcome =
        solution ? tr("It found a solution of %n move(s).", nullptr, static_cast<int>(solution->moves.size()))
                 : describe(solution.error(), request);
    refresh();
}

void TrialView::refresh()
{
    if (!isVisible())
        return;
    const PuzzleModel& model = m_workspace.model();
    const bool fits = model.shape().cubeSize() == m_network->size();
    const bool hasWork = fits && !model.isSolved();
    m_try->setText(m_job.isRunning() ? tr("Cancel") : tr("Let It Try"));
    m_try->setEnabled(hasWork);
    m_note->setText(!fits               ? tr("Put a %1 on screen to try it.").arg(sizeName(m_network->size()))
                    : m_job.isRunning() ? tr("Searching…")
                    : !m_outcome.isEmpty() ? m_outcome
                    : hasWork              ? tr("The network as it stands tries the cube on screen.")
                                           : tr("Scramble the cube to try it."));
    m_ratings = hasWork ? m_network->rate(*model.state().cube()) : std::vector<learned::Rating>();

    showRatings();
}

void TrialView::showRatings()
{
    std::ranges::sort(m_ratings, {}, &learned::Rating::movesToGo);
    m_table->setColumnCount(static_cast<int>(m_ratings.size()) / rows);
    for (int index = 0; index < std::ssize(m_ratings); ++index) {
        const learned::Rating& rating = m_ratings[index];
        auto* item = new QTableWidgetItem(QString("%1 %L2")
                                              .arg(moveText(m_network->size(), rating.move))
                                              .arg(std::max(rating.movesToGo - 1, 0.0F), 0, 'f', 1));
        QColor shade = palette().color(QPalette::Highlight);
        shade.setAlphaF(0.5F * std::exp(3 * (m_ratings.front().movesToGo - rating.movesToGo)));
        item->setBackground(shade);
        item->setTextAlignment(Qt::AlignCenter);
        m_table->setItem(index % rows, index / rows, item);
    }
}

} // namespace cubewright
