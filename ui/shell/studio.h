#pragma once

#include "ui/shell/workspace.h"

namespace cubewright {

class FileActions;

/// The whole application: a workspace with every feature installed.
class Studio : public Workspace {
    Q_OBJECT

public:
    Studio();
    ~Studio() override;

    /// Shows the window, with a puzzle file open if one is named, and replays moves on it.
    void start(const QString& path = {}, const QString& moves = {});

private:
    void addToolBar();

    FileActions* m_files;
};

} // namespace cubewright
