#pragma once

#include <QWidget>
#include <functional>
#include <optional>

namespace cubewright {

/// A small chart with round ticks and a legend. Its x values are counts, such as solves or seconds.
class Plot : public QWidget {
    Q_OBJECT

public:
    enum class Style { Line, Dots, Bars };

    struct Series {
        /// For the legend. May be empty.
        QString name;
        QList<QPointF> points;
        Style style = Style::Line;
    };

    /// `title` is shown above the chart, and is its accessible name.
    explicit Plot(const QString& title, QWidget* parent = nullptr);

    const QList<Series>& series() const { return m_series; }
    void setSeries(const QList<Series>& series);

    /// The distance between neighbouring x values, where that is not 1.
    void setXStep(double step);

    /// Without this, the y axis fits the points.
    void setYRange(double low, double high);
    /// How a tick of the y axis is written. By default, as a plain number.
    void setYFormat(std::function<QString(double)> format);

    QSize sizeHint() const override { return {260, 150}; }
    QSize minimumSizeHint() const override { return {160, 110}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF extent() const;
    void paintLegend(QPainter& painter) const;
    QColor colourOf(qsizetype index) const;

    QList<Series> m_series;
    double m_xStep = 1;
    std::optional<std::pair<double, double>> m_yRange;
    std::function<QString(double)> m_yFormat;
};

} // namespace cubewright
