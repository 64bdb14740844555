#pragma once

#include "core/document/document.h"
#include "ui/viewport/face_atlas.h"
#include "ui/widgets/panel.h"
#include "ui/workspace/activity.h"

#include <QMainWindow>
#include <QPointer>

namespace cubewright {

class Solvers;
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
    const PuzzleModel& model() const { return m_document.model(); }
    FaceAtlas& atlas() { return m_atlas; }
    const Solvers& solvers() const { return *m_solvers; }
    QMainWindow* window() { return &m_window; }
    Viewport& viewport() const { return *m_viewport; }
    QMenu* menu(Menu which) const { return m_menus[static_cast<int>(which)]; }

    /// `name` is the action's object name, and also its icon's if resources/icons has one.
    QAction* addAction(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                       const std::function<void()>& trigger);

    /// Keeps an action or a widget enabled while `isPossible` holds, which is asked after every change.
    void enableWhen(QObject* control, const std::function<bool()>& isPossible) const;
    /// Keeps an action or a widget enabled while the activity allows the user this edit.
    void enableFor(QObject* control, Edit edit, Source source = Source::User) const;
    /// Keeps an action or a widget enabled while the document is on show.
    void enableWhileShown(QObject* control) const;

    /// A closed panel. Those on the left are tasks, of which one at a time is open.
    Panel* addPanel(const QString& name, const QString& title, Qt::DockWidgetArea area,
                    Panel::Maker makeContents);
    /// An action that opens and closes a panel.
    QAction* addToggle(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                       Panel* panel);

    /// Null in free play.
    Activity* activity() const { return m_activity; }
    const QList<Activity*>& activities() const { return m_activities; }
    /// The stack of the draft that is on show in place of the document, if one is.
    QUndoStack* draftStack() const { return m_activity ? m_activity->draftStack() : nullptr; }

    void showStatus(const QString& text);
    void showError(const QString& text);

signals:
    /// The document, the activity or its draft has changed.
    void changed();

private:
    friend Activity;
    void setActivity(Activity* activity);

    Document m_document;
    FaceAtlas m_atlas{m_document};
    std::unique_ptr<const Solvers> m_solvers;
    QMainWindow m_window;
    Viewport* m_viewport;
    std::vector<QMenu*> m_menus;
    QList<Activity*> m_activities;
    Activity* m_activity = nullptr;
    QPointer<Panel> m_task;
};

} // namespace cubewright
