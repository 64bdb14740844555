#include "ui/net/live_net.h"

#include "ui/net/net_view.h"
#include "ui/shell/workspace.h"
#include "ui/viewport/viewport.h"

namespace cubewright {

NetView* makeLiveNet(Workspace& workspace)
{
    auto* net = new NetView;
    const auto refresh = [net, &workspace] {
        net->setCube(workspace.model().state(), workspace.model().look().palette, workspace.atlas().images());
    };
    QObject::connect(&workspace.document(), &Document::changed, net, refresh);
    QObject::connect(&workspace.atlas(), &FaceAtlas::changed, net, refresh);
    QObject::connect(&workspace.viewport(), &Viewport::marksChanged, net,
                     [net, &workspace](const StickerMarks& marks) {
                         net->setMarks(workspace.draft() ? StickerMarks() : marks);
                     });
    refresh();
    return net;
}

void installNet(Workspace& workspace)
{
    Panel* panel = workspace.addPanel("net-panel", NetView::tr("Net"), Qt::RightDockWidgetArea, [&workspace] {
        NetView* net = makeLiveNet(workspace);
        // Here it does what a click on the 3D cube does.
        QObject::connect(net, &NetView::stickerPressed, &workspace.viewport(),
                         [&workspace](int position, Qt::KeyboardModifiers modifiers) {
                             if (!workspace.draft())
                                 emit workspace.viewport().stickerClicked(position, modifiers);
                         });
        return net;
    });
    workspace.addToggle(workspace.menu(Menu::View), "net", NetView::tr("&Net"), Qt::Key_F4, panel);
}

} // namespace cubewright
