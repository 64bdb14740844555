#pragma once

#include "ui/lab/experiment.h"
#include "ui/workspace/activity.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace cubewright {

class History;
class Panel;
class Plot;
class TrialView;

/// The Neural Network Lab: trains a network while the user watches.
class LabPanel : public QWidget, private Activity {
    Q_OBJECT

public:
    LabPanel(Workspace& workspace, History& history, const Panel& panel);

    Experiment& experiment() { return *m_experiment; }

private:
    std::optional<UnsavedWork> unsavedWork() override;
    /// Training goes on beside a hint.
    void interrupt() override {}

    QLayout* makePlanRow();
    QLayout* makeButtons();
    QWidget* makePlots();

    /// Asks first about training that is not saved.
    void replaceNetwork(learned::Network network);
    void startAfresh(int size);
    void save(const std::function<void()>& then = {});
    void load();
    void refresh();

    Workspace& m_workspace;
    std::unique_ptr<Experiment> m_experiment;
    /// That of the network when it was last the same as a file.
    qint64 m_savedExperience = 0;

    QComboBox* m_size;
    QSpinBox* m_minutes;
    QPushButton* m_train;
    QProgressBar* m_progress;
    QLabel* m_status;
    Plot* m_shares;
    Plot* m_losses;
    Plot* m_solved;
    TrialView* m_trial;
};

} // namespace cubewright
