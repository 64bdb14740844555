#include "ui/net/live_net.h"

#include "ui/net/net_view.h"
#include "ui/viewport/viewport.h"
#include "ui/workspace/workspace.h"

namespace cubewright {

NetView* makeLiveNet(Workspace& workspace)
{
    auto* net = new NetView;
    const auto refresh = [net, &workspace] {
        const Overlay::Contents& overlay = workspace.viewport().overlay();
        if (overlay.preview)
            net->setPuzzle(overlay.preview->state, overlay.preview->palette);
        else
            net->setPuzzle(workspace.model().state(), workspace.model().look().palette,
                           workspace.atlas().images());
        net->setMarks(overlay.marks);
    };
    QObject::connect(&workspace.document(), &Document::changed, net, refresh);
    QObject::connect(&workspace.atlas(), &FaceAtlas::changed, net, refresh);
    QObject::connect(&workspace.viewport(), &Viewport::overlayChanged, net, refresh);
    refresh();
    return net;
}

void installNet(Workspace& workspace)
{
    Panel* panel = workspace.addPanel(
        "net-panel", NetView::tr("Net"), Qt::RightDockWidgetArea, [&workspace](const Panel&) {
            NetView* net = makeLiveNet(workspace);
            // Here it does what a click on the 3D puzzle does.
            QObject::connect(net, &NetView::stickerPressed, &workspace.viewport(), &Viewport::stickerClicked);
            return net;
        });
    workspace.addToggle(workspace.menu(Menu::View), "net", NetView::tr("&Net"), Qt::Key_F4, panel);
}

} // namespace cubewright
