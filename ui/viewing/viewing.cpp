#include "ui/viewing/viewing.h"

#include "ui/viewport/viewport.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

namespace cubewright {
namespace {

class Viewing final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Viewing)

public:
    explicit Viewing(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace), m_viewport(workspace.viewport())
    {
        QMenu* menu = workspace.menu(Menu::View);
        const auto zoom = [this](float factor) {
            return [this, factor] { m_viewport.zoomBy(factor, m_viewport.view().rect().center()); };
        };
        addButtons({workspace.addAction(menu, "reset-view", tr("&Home View"), Qt::CTRL | Qt::Key_0,
                                        [this] { m_viewport.resetView(); }),
                    workspace.addAction(menu, "flip-view", tr("Flip &View"), Qt::CTRL | Qt::Key_9,
                                        [this] { m_viewport.flipView(); })});
        workspace.addAction(menu, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn, zoom(1.25F));
        workspace.addAction(menu, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut, zoom(0.8F));
        menu->addSeparator();
        addSwitch(menu, "hidden-faces", tr("Hidden &Faces"), &ViewOptions::hiddenFaces)
            ->setShortcut(Qt::Key_F3);
        addSwitch(menu, "face-letters", tr("Face &Letters"), &ViewOptions::faceLetters);
        addSwitch(menu, "perspective", tr("&Perspective"), &ViewOptions::perspective);
        addSwitch(menu, "auto-spin", tr("&Auto-Spin"), &ViewOptions::autoSpin, false);

        QMenu* wireframe = menu->addMenu(tr("&Wireframe"));
        addChoices(wireframe, "wireframe", {{tr("&Off"), 0}, {tr("Outer &Cube"), 1}, {tr("Every &Piece"), 2}},
                   0, false,
                   [this](int value) { set(&ViewOptions::wireframe, static_cast<Wireframe>(value)); });
        wireframe->addSeparator();
        addSwitch(wireframe, "trails", tr("&Trails"), &ViewOptions::trails);

        addChoices(menu->addMenu(tr("Turn &Speed")), "turn-time",
                   {{tr("Very Slow"), 1000},
                    {tr("Slow"), 450},
                    {tr("Normal"), 200},
                    {tr("Fast"), 100},
                    {tr("Instant"), 0}},
                   ViewOptions().turnMilliseconds, true,
                   [this](int value) { set(&ViewOptions::turnMilliseconds, std::max(value, 0)); });
        addChoices(menu->addMenu(tr("&Theme")), "theme",
                   {{tr("As the &System"), 0}, {tr("&Light"), 1}, {tr("&Dark"), 2}}, 0, true,
                   [](int value) { applyTheme(static_cast<Theme>(value)); });
        workspace
            .addAction(menu, "full-screen", tr("F&ull Screen"), Qt::Key_F11,
                       [window = workspace.window()] {
                           window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
                       })
            ->setCheckable(true);
        menu->addSeparator();
    }

private:
    /// In the view's top right corner.
    void addButtons(const QList<QAction*>& actions)
    {
        auto* tray = new QWidget(&m_viewport);
        tray->setBackgroundRole(QPalette::Dark);
        tray->setAutoFillBackground(true);
        tray->setCursor(Qt::ArrowCursor);
        auto* row = new QHBoxLayout(tray);
        row->setContentsMargins({});
        row->setSpacing(0);
        for (QAction* action : actions) {
            action->setToolTip(
                tr("%1 (%2)").arg(plainName(*action), action->shortcut().toString(QKeySequence::NativeText)));
            QToolButton* button = iconButton(action);
            button->setObjectName(action->objectName() + "-button");
            button->setFocusPolicy(Qt::NoFocus);
            row->addWidget(button);
        }
        auto* layout = new QVBoxLayout(&m_viewport);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(tray, 0, Qt::AlignTop | Qt::AlignRight);
    }

    template <typename Value>
    void set(Value ViewOptions::* option, Value value)
    {
        ViewOptions options = m_viewport.options();
        options.*option = value;
        m_viewport.setOptions(options);
    }

    QAction* addSwitch(QMenu* menu, const QString& name, const QString& text, bool ViewOptions::* option,
                       bool remembered = true)
    {
        QAction* action = m_workspace.addAction(menu, name, text, {}, {});
        action->setCheckable(true);
        action->setChecked(m_settings.value(name, ViewOptions().*option).toBool());
        set(option, action->isChecked());
        connect(action, &QAction::toggled, this, [=, this](bool on) {
            if (remembered)
                m_settings.setValue(name, on);
            set(option, on);
        });
        return action;
    }

    void addChoices(QMenu* menu, const QString& name, const QList<std::pair<QString, int>>& choices,
                    int usual, bool remembered, const std::function<void(int)>& choose)
    {
        const int chosen = m_settings.value(name, usual).toInt();
        auto* group = new QActionGroup(this);
        for (const auto& [text, value] : choices) {
            QAction* action = m_workspace.addAction(menu, name + '-' + QString::number(value), text, {},
                                                    [=, this, value = value] {
                                                        if (remembered)
                                                            m_settings.setValue(name, value);
                                                        choose(value);
                                                    });
            action->setCheckable(true);
            action->setChecked(value == chosen);
            group->addAction(action);
        }
        choose(chosen);
    }

    Workspace& m_workspace;
    Viewport& m_viewport;
    QSettings m_settings;
};

} // namespace

void installViewing(Workspace& workspace)
{
    new Viewing(workspace);
}

} // namespace cubewright
