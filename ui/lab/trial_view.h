#pragma once

#include "core/solve/learned/network.h"
#include "ui/solution/solve_runner.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace cubewright {

class Workspace;

/// What a network makes of the cube on screen: its rating of each move, and a try at solving it.
class TrialView : public QWidget {
    Q_OBJECT

public:
    explicit TrialView(Workspace& workspace);

    void setNetwork(std::shared_ptr<const learned::Network> network);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void startOrStop();
    void conclude();
    void refresh();
    void showRatings();

    Workspace& m_workspace;
    std::shared_ptr<const learned::Network> m_network;
    SolveRunner m_runner;
    /// The cube of the last try, and how that went.
    CubeState m_tried;
    QString m_outcome;
    std::vector<learned::Rating> m_ratings;

    QPushButton* m_try;
    QLabel* m_note;
    QTableWidget* m_table;
};

} // namespace cubewright
