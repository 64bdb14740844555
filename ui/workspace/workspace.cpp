#include "ui/workspace/workspace.h"

#include "core/solve/solvers.h"
#include "ui/jobs/visible_job.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QResource>
#include <QStatusBar>

namespace cubewright {

Workspace::Workspace() : m_solvers(std::make_unique<Solvers>()), m_viewport(new Viewport(m_document, m_atlas))
{
    applyTheme(Theme::System);
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("&View"), tr("&Turn"), tr("&Solve"),
                                 tr("&Design"), tr("E&xtras"), tr("&Help")})
        m_menus.push_back(m_window.menuBar()->addMenu(title));
    m_window.setContextMenuPolicy(Qt::NoContextMenu);
    m_window.setAnimated(false);
    m_window.setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(m_window.centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_viewport, 1);
    connect(m_viewport, &Viewport::turnRequested, this, [this](Twist twist) { m_document.turn(twist); });

    m_document.setGate(
        [this](Edit edit, Source source) { return !m_activity || m_activity->allows(edit, source); });
    connect(&m_document, &Document::refused, this, [this] { showStatus(m_activity->refusal()); });
    connect(&m_document, &Document::changed, this, &Workspace::changed);
    connect(&m_atlas, &FaceAtlas::failed, this, &Workspace::showStatus);
}

Workspace::~Workspace()
{
    // Panels and features go while all that they refer to is still there.
    const QList<Panel*> panels = m_window.findChildren<Panel*>();
    for (Panel* panel : panels)
        panel->hide();
    for (Panel* panel : panels)
        delete panel->widget();
    while (!children().isEmpty())
        delete children().last();
    qDeleteAll(m_window.findChildren<VisibleJob*>());
    Job::waitForAll();
}

QAction* Workspace::addAction(QMenu* menu, const QString& name, const QString& text,
                              const QKeySequence& shortcut, const std::function<void()>& trigger)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    if (QResource(":/icons/" + name + ".svg").isValid())
        action->setIcon(icon(name));
    action->setShortcut(shortcut);
    if (trigger)
        connect(action, &QAction::triggered, this, trigger);
    menu->addAction(action);
    return action;
}

Panel* Workspace::addPanel(const QString& name, const QString& title, Qt::DockWidgetArea area,
                           Panel::Maker makeContents)
{
    const bool isTask = area == Qt::LeftDockWidgetArea;
    auto* panel = new Panel(title, std::move(makeContents), &m_window);
    panel->setObjectName(name);
    m_window.addDockWidget(area, panel);
    connect(panel, &Panel::aboutToOpen, this, [this, panel, isTask] {
        if (Panel* previous = isTask ? std::exchange(m_task, panel) : nullptr; previous && previous != panel)
            previous->hide();
    });
    return panel;
}

QAction* Workspace::addToggle(QMenu* menu, const QString& name, const QString& text,
                              const QKeySequence& shortcut, Panel* panel)
{
    QAction* action = addAction(menu, name, text, shortcut, [panel] { panel->setVisible(!panel->isOpen()); });
    action->setCheckable(true);
    action->setChecked(panel->isOpen());
    connect(panel, &Panel::openChanged, action, &QAction::setChecked);
    return action;
}

void Workspace::enableWhen(QObject* control, const std::function<bool()>& isPossible) const
{
    const auto refresh = [control, isPossible] { control->setProperty("enabled", isPossible()); };
    connect(this, &Workspace::changed, control, refresh);
    refresh();
}

void Workspace::enableFor(QObject* control, Edit edit, Source source) const
{
    enableWhen(control, [this, edit, source] { return m_document.allows(edit, source); });
}

void Workspace::enableWhileShown(QObject* control) const
{
    enableWhen(control, [this] { return !draftStack(); });
}

void Workspace::setActivity(Activity* activity)
{
    if (activity == m_activity)
        return;
    if (QUndoStack* draft = draftStack())
        draft->disconnect(this);
    if (Activity* previous = std::exchange(m_activity, activity); previous && activity)
        previous->interrupt();
    Q_ASSERT(m_activity == activity);
    if (QUndoStack* draft = draftStack())
        connect(draft, &QUndoStack::indexChanged, this, &Workspace::changed);
    emit changed();
}

void Workspace::showStatus(const QString& text)
{
    m_window.statusBar()->showMessage(text, 6000);
}

void Workspace::showError(const QString& text)
{
    cubewright::showError(&m_window, text);
}

} // namespace cubewright
