#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace cubewright {

class Navigator;
class Preferences;
class Workspace;

/// Says what the table that a proof needs would cost, and builds it if the user agrees. Hidden otherwise.
class TableOffer : public QWidget {
    Q_OBJECT

public:
    TableOffer(Workspace& workspace, Navigator& navigator, Preferences& preferences);

    void refresh();

private:
    Workspace& m_workspace;
    const Navigator& m_navigator;
    QLabel* m_cost;
    QPushButton* m_build;
};

} // namespace cubewright
