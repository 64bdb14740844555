#include "ui/miner/miner_feature.h"

#include "ui/miner/miner_window.h"
#include "ui/workspace/workspace.h"

namespace cubewright {

void installMiner(Workspace& workspace)
{
    workspace.addAction(workspace.menu(Menu::Extras), "gold-miner", MinerWindow::tr("&Gold Miner"), {},
                        [&workspace] {
                            auto* window = workspace.window()->findChild<MinerWindow*>();
                            if (!window) {
                                window = new MinerWindow(workspace.window());
                                window->setAttribute(Qt::WA_DeleteOnClose);
                            }
                            window->show();
                            window->activateWindow();
                        });
}

} // namespace cubewright
