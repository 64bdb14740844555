#pragma once

#include "core/solve/solver.h"
#include "ui/viewport/overlay.h"
#include "ui/workspace/activity.h"

#include <QObject>

class QAction;

namespace cubewright {

class FollowPanel;
class Navigator;
class Panel;
class Preferences;
class SolutionPanel;

/// Solve, Teach Me and Hint: the activity of following a solution.
class Solving : public QObject, private Activity {
    Q_OBJECT

public:
    Solving(Workspace& workspace, Preferences& preferences);

    /// Opens the Solution panel on the document's puzzle.
    void open(Method method);
    /// For both panels to show, before either opens.
    void offerWhenLost(QAction* action) { m_lost = action; }

private:
    void interrupt() override;
    void hint();
    void setHinting(bool hinting);
    void showHint();

    Workspace& m_workspace;
    QAction* m_lost = nullptr;
    Navigator* m_navigator;
    Panel* m_panel;
    SolutionPanel* m_contents = nullptr;
    Panel* m_followPanel;
    FollowPanel* m_follower = nullptr;
    Overlay m_hint;
    bool m_hinting = false;
};

} // namespace cubewright
