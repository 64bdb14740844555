#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace cubewright {

class Guide;
class Preferences;
class Workspace;

/// Says what the table that a proof needs would cost, and builds it if the user agrees. Hidden otherwise.
class TableOffer : public QWidget {
    Q_OBJECT

public:
    TableOffer(Workspace& workspace, Guide& guide, Preferences& preferences);

    void refresh();

private:
    Workspace& m_workspace;
    const Guide& m_guide;
    QLabel* m_cost;
    QPushButton* m_build;
};

} // namespace cubewright
