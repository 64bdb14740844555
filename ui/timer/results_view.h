#pragma once

#include "ui/timer/session_model.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace cubewright {

class SolveCard;

/// A session's latest and best figures, and under them its solves or its charts.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    explicit ResultsView(Times& times, QWidget* parent = nullptr);

    SessionModel& model() { return m_model; }
    SolveCard& card() const { return *m_card; }

private:
    QLayout* makeFigures();
    QWidget* makeList();
    void refresh();
    void showChosen();

    SessionModel m_model;
    /// The latest and the best, of each kind.
    std::array<std::array<QLabel*, 2>, Statistics::lengths.size()> m_figures{};
    QLabel* m_mean;
    QTableView* m_table;
    SolveCard* m_card;
};

} // namespace cubewright
