#include "ui/plot/plot.h"

#include <QLocale>
#include <QPainter>
#include <cmath>

namespace cubewright {
namespace {

/// The smallest of 1, 2, 5, 10, 20… (and their tenths) that is at least `least`.
double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

QList<double> ticksBetween(double low, double high, double step)
{
    QList<double> ticks;
    for (double count = std::ceil(low / step - 1e-6); count * step <= high + step * 1e-6; ++count)
        ticks << count * step + 0.0;
    return ticks;
}

void paintSeries(QPainter& painter, const Plot::Series& series, const QTransform& toChart, double floor,
                 double step, const QColor& colour)
{
    const QPolygonF points = toChart.map(QPolygonF(series.points));
    if (series.style == Plot::Style::Bars) {
        const double half = 0.4 * step * toChart.m11();
        for (const QPointF& point : points)
            painter.fillRect(QRectF(QPointF(point.x() - half, point.y()), QPointF(point.x() + half, floor)),
                             colour);
    } else if (series.style == Plot::Style::Dots || points.size() == 1) {
        painter.setPen(QPen(colour, points.size() > 100 ? 2 : 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(points);
    } else {
        // A wide line through thousands of points takes Qt seconds to outline.
        painter.setPen(QPen(colour, points.size() > 300 ? 0 : 1.8));
        painter.drawPolyline(points);
    }
}

} // namespace

Plot::Plot(const QString& title, QWidget* parent)
    : QWidget(parent), m_yFormat([](double value) { return QLocale().toString(value); })
{
    setAccessibleName(title);
}

void Plot::setSeries(const QList<Series>& series)
{
    m_series = series;
    update();
}

void Plot::setXStep(double step)
{
    m_xStep = step;
    update();
}

void Plot::setYRange(double low, double high)
{
    m_yRange = {low, high};
    update();
}

void Plot::setYFormat(std::function<QString(double)> format)
{
    m_yFormat = std::move(format);
    update();
}

void Plot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(0.88 * small.pointSizeF());
    painter.setFont(small);
    paintLegend(painter);

    const QRectF data = extent();
    const QList<double> yTicks = ticksBetween(data.top(), data.bottom(), roundStep(data.height() / 4));
    const double line = painter.fontMetrics().height();
    double labelWidth = 0;
    for (const double tick : yTicks)
        labelWidth = std::max<double>(labelWidth, painter.fontMetrics().horizontalAdvance(m_yFormat(tick)));
    const QRectF chart = QRectF(rect()).adjusted(labelWidth + 6, 1.7 * line, -line, -line - 2);
    const QTransform toChart = QTransform::fromTranslate(chart.left(), chart.bottom())
                                   .scale(chart.width() / data.width(), -chart.height() / data.height())
                                   .translate(-data.left(), -data.top());

    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (const double tick : yTicks) {
        const double y = std::round(toChart.map(QPointF(0, tick)).y());
        painter.fillRect(QRectF(chart.left(), y, chart.width(), 1), palette().mid());
        painter.drawText(QRectF(0, y - line, labelWidth, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         m_yFormat(tick));
    }
    for (const double tick :
         ticksBetween(data.left(), data.right(), roundStep(std::max(data.width() / 5, m_xStep)))) {
        painter.drawText(QRectF(toChart.map(QPointF(tick, 0)).x() - 50, chart.bottom() + 2, 100, line),
                         Qt::AlignCenter, locale().toString(tick, 'g', 9));
    }
    for (qsizetype index = 0; index < m_series.size(); ++index)
        paintSeries(painter, m_series[index], toChart, chart.bottom(), m_xStep, colourOf(index));
}

QRectF Plot::extent() const
{
    QPolygonF all;
    for (const Series& series : m_series)
        all << series.points;
    QRectF data = all.isEmpty() ? QRectF(1, 0, 4, 1) : all.boundingRect();
    const double room = data.height() > 0 ? 0.08 * data.height() : 0.5;
    data.adjust(-m_xStep / 2, -std::min(room, std::abs(data.top())), m_xStep / 2, room);
    if (m_yRange) {
        data.setTop(m_yRange->first);
        data.setBottom(m_yRange->second);
    }
    return data;
}

void Plot::paintLegend(QPainter& painter) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    painter.drawText(0, metrics.ascent(), accessibleName());
    int right = width();
    for (qsizetype index = m_series.size() - 1; index >= 0; --index) {
        if (const QString& name = m_series[index].name; !name.isEmpty()) {
            right -= metrics.horizontalAdvance(name) + 8;
            painter.setPen(colourOf(index));
            painter.drawText(right, metrics.ascent(), name);
        }
    }
}

QColor Plot::colourOf(qsizetype index) const
{
    const std::array colours{palette().color(QPalette::Highlight), QColor(0xd9730d), QColor(0x1a9e6a)};
    return colours[index % colours.size()];
}

} // namespace cubewright
