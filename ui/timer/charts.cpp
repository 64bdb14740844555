#include "ui/timer/charts.h"

#include "ui/plot/plot.h"
#include "ui/timer/session_model.h"

#include <QBoxLayout>
#include <ranges>

namespace cubewright {
namespace {

double secondsOf(Milliseconds time)
{
    return std::chrono::duration<double>(time).count();
}

/// A long session shows every so manyth figure, and always the latest.
Plot::Series trendOf(const Statistics& statistics, std::size_t kind)
{
    constexpr std::size_t mostPoints = 300;
    Plot::Series series{SessionModel::nameOf(kind), {}, kind == 0 ? Plot::Style::Dots : Plot::Style::Line};
    const std::span<const Milliseconds> runs = statistics.runs(kind);
    const std::size_t stride = runs.size() / mostPoints + 1;
    for (std::size_t run = (runs.size() - 1) % stride; run < runs.size(); run += stride) {
        if (runs[run] != unfinished)
            series.points << QPointF(static_cast<double>(run + Statistics::lengths[kind]),
                                     secondsOf(runs[run]));
    }
    return series;
}

} // namespace

Charts::Charts(const SessionModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_trend(new Plot(tr("Seconds"))),
      m_histogram(new Plot(tr("Solves, by seconds")))
{
    m_trend->setObjectName("trend");
    m_histogram->setObjectName("histogram");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(m_trend, 1);
    column->addWidget(m_histogram, 1);
    connect(&model, &SessionModel::updated, this, &Charts::refresh);
}

void Charts::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void Charts::refresh()
{
    if (!isVisible())
        return;
    const Statistics& statistics = m_model.statistics();
    const bool isLong = statistics.count() > 300;
    m_trend->setSeries(
        {trendOf(statistics, 0), trendOf(statistics, isLong ? 3 : 2), trendOf(statistics, isLong ? 5 : 3)});

    const auto [first, step, counts] = statistics.histogram();
    Plot::Series bars{.style = Plot::Style::Bars};
    for (int index = 0; const int count : counts)
        bars.points << QPointF(secondsOf(first + index++ * step + step / 2), count);
    m_histogram->setXStep(counts.empty() ? 1 : secondsOf(step));
    m_histogram->setYRange(0, counts.empty() ? 4 : std::max(std::ranges::max(counts), 4));
    m_histogram->setSeries({bars});
}

} // namespace cubewright
