#include "ui/timer/results_view.h"

#include "ui/plot/plot.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QListWidget>

namespace cubewright {

ResultsView::ResultsView(QWidget* parent)
    : QWidget(parent), m_plot(new Plot(tr("Seconds"))), m_list(new QListWidget)
{
    m_list->setObjectName("solves");
    m_list->setAccessibleName(tr("Solves"));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(70);
    connect(m_list, &QListWidget::itemActivated, this, &ResultsView::activated);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(noteLabel(tr("Latest")), 0, 1, Qt::AlignRight);
    grid->addWidget(noteLabel(tr("Best")), 0, 2, Qt::AlignRight);
    const std::array names{tr("Single"), tr("Average of 5"), tr("Average of 12")};
    for (int row = 0; row < 3; ++row) {
        grid->addWidget(new QLabel(names[row]), row + 1, 0);
        for (int column = 0; column < 2; ++column) {
            QLabel* figure = m_figures[row][column] = new QLabel;
            figure->setObjectName(QString(column == 0 ? "latest-%1" : "best-%1").arg(row));
            grid->addWidget(figure, row + 1, column + 1, Qt::AlignRight);
        }
    }
    grid->setRowMinimumHeight(4, 4);
    grid->addWidget(m_plot, 5, 0, 1, 3);
    grid->addWidget(m_list, 6, 0, 1, 3);
    grid->setRowStretch(6, 1);
}

void ResultsView::setSolves(std::span<const TimedSolve> solves)
{
    std::array<std::vector<Milliseconds>, 3> rows{
        {{}, runningAverages(solves, 5), runningAverages(solves, 12)}};
    std::ranges::transform(solves, std::back_inserter(rows[0]), &TimedSolve::result);
    QList<Plot::Series> series{{tr("Single"), {}, Plot::Style::Dots}, {tr("ao5")}, {tr("ao12")}};
    for (int row = 0; const std::vector<Milliseconds>& times : rows) {
        m_figures[row][0]->setText(times.empty() ? "–" : timeText(times.back()));
        m_figures[row][1]->setText(times.empty() ? "–" : timeText(std::ranges::min(times)));
        for (auto number = static_cast<double>(solves.size() - times.size());
             const Milliseconds time : times) {
            if (++number; time != unfinished)
                series[row].points << QPointF(number, std::chrono::duration<double>(time).count());
        }
        ++row;
    }
    m_plot->setSeries(series);

    QStringList lines;
    for (std::size_t number = solves.size(); number > 0; --number) {
        const TimedSolve& solve = solves[number - 1];
        lines << QString("%1.  %2%3  ·  %4")
                     .arg(QString::number(number), timeText(solve.result()),
                          solve.penalty == Penalty::PlusTwo ? "+" : "",
                          tr("%Ln move(s)", nullptr, solve.shape->moveCount(solve.turns)));
    }
    m_list->clear();
    m_list->addItems(lines);
    m_list->setCurrentRow(0);
}

int ResultsView::current() const
{
    return m_list->currentRow() < 0 ? -1 : m_list->count() - 1 - m_list->currentRow();
}

} // namespace cubewright
