#pragma once

#include "core/document/document.h"
#include "core/solve/solvers.h"
#include "ui/pictures/face_atlas.h"
#include "ui/shell/panel.h"

#include <QMainWindow>
#include <QPointer>

namespace cubewright {

class Viewport;

enum class Menu { File, Edit, View, Turn, Solve, Design, Extras, Help };

/// The main window and what its features share. A feature is a child of the workspace, and adds its own
/// actions and panels.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    Document& document() { return m_document; }
    const CubeModel& model() const { return m_document.model(); }
    FaceAtlas& atlas() { return m_atlas; }
    const Solvers& solvers() const { return m_solvers; }
    QMainWindow* window() { return &m_window; }
    Viewport& viewport() const { return *m_viewport; }
    QMenu* menu(Menu which) const { return m_menus[static_cast<int>(which)]; }

    /// `name` is the action's object name, and also its icon's if resources/icons has one.
    QAction* addAction(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                       const std::function<void()>& trigger);
    QAction* action(const QString& name) const { return findChild<QAction*>(name); }

    /// A closed panel. Those on the left are tasks, of which one at a time is open.
    Panel* addPanel(const QString& name, const QString& title, Qt::DockWidgetArea area,
                    std::function<QWidget*()> makeContents);
    /// An action that opens and closes a panel.
    QAction* addToggle(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                       Panel* panel);

    /// While a task has a draft of its own, Undo and Redo work on that, and the cube cannot be turned.
    void setDraft(QUndoStack* draft);
    QUndoStack* draft() const { return m_draft; }

    void showStatus(const QString& text);
    void showError(const QString& text);

signals:
    void draftChanged();
    /// The user has been shown a hint or a solution.
    void assisted();

private:
    Document m_document;
    FaceAtlas m_atlas{m_document.model()};
    Solvers m_solvers;
    QMainWindow m_window;
    Viewport* m_viewport;
    std::vector<QMenu*> m_menus;
    QPointer<QUndoStack> m_draft;
    QPointer<Panel> m_task;
};

} // namespace cubewright
