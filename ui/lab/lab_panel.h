#pragma once

#include "ui/lab/experiment.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace cubewright {

class Plot;
class TrialView;
class Workspace;

/// The Learning Lab: trains a network while the user watches.
class LabPanel : public QWidget {
    Q_OBJECT

public:
    explicit LabPanel(Workspace& workspace);

    Experiment& experiment() { return *m_experiment; }

private:
    QLayout* makePlanRow();
    QLayout* makeButtons();

    /// Unless the user would rather keep training that is not saved.
    void replaceNetwork(learned::Network network);
    void startAfresh(int size);
    void save();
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
    Plot* m_losses;
    Plot* m_solved;
    TrialView* m_trial;
};

} // namespace cubewright
