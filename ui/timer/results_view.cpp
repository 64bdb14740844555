#include "ui/timer/results_view.h"

#include "ui/timer/charts.h"
#include "ui/timer/solve_card.h"
#include "ui/timer/times.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace cubewright {

ResultsView::ResultsView(Times& times, QWidget* parent)
    : QWidget(parent), m_model(times), m_mean(new QLabel), m_table(new QTableView),
      m_card(new SolveCard(times))
{
    auto* pages = new QTabWidget;
    pages->setObjectName("results-pages");
    pages->setDocumentMode(true);
    pages->tabBar()->setAccessibleName(tr("Solves"));
    pages->addTab(makeList(), tr("Solves"));
    pages->addTab(new Charts(m_model), tr("Charts"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeFigures());
    column->addWidget(pages, 1);

    connect(&m_model, &SessionModel::updated, this, &ResultsView::refresh);
    connect(&m_model, &SessionModel::rowsInserted, this,
            [this] { m_table->setCurrentIndex(m_model.index(0, 1)); });
}

QLayout* ResultsView::makeFigures()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(1);
    grid->addWidget(noteLabel(tr("Latest")), 0, 1, Qt::AlignRight);
    grid->addWidget(noteLabel(tr("Best")), 0, 2, Qt::AlignRight);
    int row = 0;
    for (auto& figures : m_figures) {
        auto* name = new QLabel(SessionModel::nameOf(row));
        if (const auto length = static_cast<int>(Statistics::lengths[row]); length > 1)
            name->setToolTip(
                length == 3 ? tr("The mean of 3 solves")
                            : tr("The average of %1 solves, without the best and the worst 5%").arg(length));
        grid->addWidget(name, row + 1, 0);
        for (int column = 0; column < 2; ++column) {
            figures[column] = new QLabel;
            figures[column]->setObjectName(QString(column == 0 ? "latest-%1" : "best-%1").arg(row));
            grid->addWidget(figures[column], row + 1, column + 1, Qt::AlignRight);
        }
        ++row;
    }
    m_mean->setObjectName("mean");
    grid->addWidget(m_mean, row + 1, 0, 1, 3);
    return grid;
}

QWidget* ResultsView::makeList()
{
    m_table->setObjectName("solves");
    m_table->setAccessibleName(tr("Solves"));
    m_table->setModel(&m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->setMinimumHeight(5 * fontMetrics().lineSpacing());
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 4);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionsClickable(false);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ResultsView::showChosen);
    new QShortcut(QKeySequence::Delete, m_table, m_card, &SolveCard::deleteSolve, Qt::WidgetShortcut);

    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(m_table, 1);
    column->addWidget(m_card);
    return list;
}

void ResultsView::refresh()
{
    const Statistics& statistics = m_model.statistics();
    const auto textOf = [](std::optional<Milliseconds> time) {
        return time.transform(timeText).value_or("–");
    };
    for (std::size_t kind = 0; kind < m_figures.size(); ++kind) {
        m_figures[kind][0]->setText(textOf(statistics.latest(kind)));
        m_figures[kind][1]->setText(textOf(statistics.best(kind)));
    }
    m_mean->setText(tr("Mean %1, with %L2 of %L3 finished")
                        .arg(textOf(statistics.mean()))
                        .arg(statistics.finishedCount())
                        .arg(statistics.count()));
    if (!m_table->currentIndex().isValid())
        m_table->setCurrentIndex(m_model.index(0, 1));
    showChosen();
}

void ResultsView::showChosen()
{
    const QModelIndex current = m_table->currentIndex();
    m_card->showSolve(m_model.session(),
                      current.isValid() ? std::optional(m_model.solveAt(current.row())) : std::nullopt);
}

} // namespace cubewright
