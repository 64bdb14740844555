#include "ui/lab/lab_feature.h"

#include "ui/lab/lab_panel.h"
#include "ui/shell/widgets.h"
#include "ui/shell/workspace.h"

namespace cubewright {

void installLab(Workspace& workspace)
{
    Panel* panel = workspace.addPanel("lab-panel", LabPanel::tr("Learning Lab"), Qt::LeftDockWidgetArea,
                                      [&workspace] { return scrolling(new LabPanel(workspace)); });
    // Nothing uses the processor out of sight.
    QObject::connect(panel, &Panel::openChanged, &workspace, [panel](bool open) {
        if (!open)
            panel->findChild<LabPanel*>()->experiment().pause();
    });
    workspace.addToggle(workspace.menu(Menu::Extras), "lab", LabPanel::tr("&Learning Lab"), {}, panel);
}

} // namespace cubewright
