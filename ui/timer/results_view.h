#pragma once

#include "core/timing/timed_solve.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace cubewright {

class Plot;

/// The best times, the averages, a plot and a list of some solves.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    explicit ResultsView(QWidget* parent = nullptr);

    void setSolves(std::span<const TimedSolve> solves);

    /// The index of the chosen solve, or -1.
    int current() const;

signals:
    void activated();

private:
    /// The latest and the best, of single solves and of each kind of average.
    std::array<std::array<QLabel*, 2>, 3> m_figures{};
    Plot* m_plot;
    QListWidget* m_list;
};

} // namespace cubewright
