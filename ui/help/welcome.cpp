#include "ui/help/welcome.h"

#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPushButton>
#include <QSettings>

namespace cubewright {
namespace {

constexpr const char* welcomedKey = "window/welcomed";

class Welcome final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Welcome)

public:
    Welcome(Workspace& workspace, const FirstSteps& steps)
    {
        setObjectName("welcome");
        // It goes as soon as a panel opens, so it must not keep the view wide for that moment.
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* row = new QHBoxLayout(this);
        row->addStretch();
        row->addWidget(new QLabel(tr("Where would you like to begin?")));
        for (const auto& [action, text] : {std::pair(steps.play, tr("Just Play")),
                                           {steps.solve, tr("Solve My Cube")},
                                           {steps.learn, tr("Learn to Solve")},
                                           {steps.decorate, tr("Make a Photo Cube")}}) {
            auto* button = new QPushButton(action->icon(), text);
            button->setObjectName("welcome-" + action->objectName());
            button->setMinimumHeight(32);
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            connect(action, &QAction::triggered, this, &Welcome::dismiss);
            row->addWidget(button);
        }
        row->addStretch();
        row->addWidget(iconButton("close", tr("Close"), [this] { dismiss(); }));
        for (const Panel* panel : workspace.window()->findChildren<Panel*>())
            connect(panel, &Panel::aboutToOpen, this, &Welcome::dismiss);
    }

private:
    void dismiss()
    {
        hide();
        deleteLater();
    }
};

} // namespace

void welcomeOnce(Workspace& workspace, const FirstSteps& steps)
{
    if (QSettings().value(welcomedKey).toBool())
        return;
    QSettings().setValue(welcomedKey, true);
    static_cast<QBoxLayout*>(workspace.window()->centralWidget()->layout())
        ->insertWidget(0, new Welcome(workspace, steps));
}

} // namespace cubewright
