#include "ui/lab/lab_feature.h"

#include "ui/lab/lab_panel.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

namespace cubewright {

void installLab(Workspace& workspace, History& history)
{
    Panel* panel = workspace.addPanel("lab-panel", LabPanel::tr("Neural Network Lab"), Qt::LeftDockWidgetArea,
                                      [&workspace, &history](const Panel& dock) {
                                          return scrolling(new LabPanel(workspace, history, dock));
                                      });
    workspace.addToggle(workspace.menu(Menu::Extras), "lab", LabPanel::tr("&Neural Network Lab"), {}, panel);
}

} // namespace cubewright
