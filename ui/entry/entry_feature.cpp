#include "ui/entry/entry_feature.h"

#include "ui/entry/entry_panel.h"
#include "ui/shell/workspace.h"

#include <QAction>

namespace cubewright {

void installEntry(Workspace& workspace)
{
    Panel* panel =
        workspace.addPanel("entry-panel", EntryPanel::tr("My Cube"), Qt::LeftDockWidgetArea, [&workspace] {
            auto* contents = new EntryPanel(workspace);
            QObject::connect(contents, &EntryPanel::accepted, &workspace, [&workspace, contents] {
                contents->parentWidget()->hide();
                workspace.action("solve")->trigger();
            });
            return contents;
        });
    QObject::connect(panel, &Panel::openChanged, &workspace,
                     [panel](bool open) { static_cast<EntryPanel*>(panel->widget())->setOpen(open); });
    workspace.addToggle(workspace.menu(Menu::Solve), "my-cube", EntryPanel::tr("&My Cube"),
                        Qt::CTRL | Qt::Key_M, panel);
}

} // namespace cubewright
