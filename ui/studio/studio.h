#pragma once

#include "ui/workspace/workspace.h"

class QToolButton;

namespace cubewright {

class FileActions;
class History;

/// The whole application: a workspace with every feature installed.
class Studio : public Workspace {
    Q_OBJECT

public:
    Studio();
    ~Studio() override;

    /// Shows the window, with a puzzle file open if one is named, and replays moves on it.
    void start(const QString& path = {}, const QString& moves = {});

    QAction* action(const QString& name) const { return findChild<QAction*>(name); }

private:
    void play(const QString& moves);
    void addToolBar();
    void addNewMenu(QToolButton* button);

    FileActions* m_files;
    History* m_history;
};

} // namespace cubewright
