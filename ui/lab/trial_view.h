#pragma once

#include "core/solve/learned/network.h"
#include "core/solve/solver.h"
#include "ui/jobs/job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace cubewright {

class History;
class Workspace;

/// What a network makes of the cube on screen: its rating of each move, and a try at solving it.
class TrialView : public QWidget {
    Q_OBJECT

public:
    TrialView(Workspace& workspace, History& history);

    void setNetwork(std::shared_ptr<const learned::Network> network);
    /// What it said was of another network, or of one that is about to learn more.
    void forgetVerdict() { m_outcome.clear(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void startOrStop();
    void conclude(const CubeResult& solution, const CubeRequest& request);
    void refresh();
    void showRatings();

    Workspace& m_workspace;
    std::shared_ptr<const learned::Network> m_network;
    History& m_history;
    Job m_job;
    /// The cube of the last try, and how that went.
    CubeState m_tried;
    QString m_outcome;
    std::vector<learned::Rating> m_ratings;

    QPushButton* m_try;
    QLabel* m_note;
    QTableWidget* m_table;
};

} // namespace cubewright
