#include "ui/help/help.h"

#include "ui/help/manual.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>

namespace cubewright {
namespace {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void install(Workspace& workspace)
    {
        QMenu* menu = workspace.menu(Menu::Help);
        QMainWindow* window = workspace.window();
        workspace.addAction(menu, "manual", tr("Ma&nual"), Qt::SHIFT | Qt::Key_F1,
                            [&workspace] { showManual(workspace); });
        workspace.addAction(menu, "shortcuts", tr("&Mouse and Keys"), QKeySequence::HelpContents,
                            [window] { showShortcuts(window); });
        workspace.addAction(menu, "about", tr("&About Cubewright"), {}, [window] { showAbout(window); });
    }

private:
    static void addShortcuts(QTreeWidgetItem* group, const QMenu& menu)
    {
        for (const QAction* action : menu.actions()) {
            if (const QMenu* submenu = action->menu())
                addShortcuts(group, *submenu);
            else if (!action->shortcut().isEmpty())
                new QTreeWidgetItem(
                    group, {plainName(*action),
                            QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
        }
    }

    /// Read off the menus, so that the list is right for whichever key layout is on.
    static void showShortcuts(QMainWindow* window)
    {
        auto* tree = new QTreeWidget;
        tree->setAccessibleName(tr("Mouse and Keys"));
        tree->setColumnCount(2);
        tree->setHeaderHidden(true);
        tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        QFont bold = tree->font();
        bold.setBold(true);
        const auto addGroup = [&](const QString& title) {
            auto* group = new QTreeWidgetItem(tree, {title});
            group->setFont(0, bold);
            return group;
        };

        QTreeWidgetItem* cube = addGroup(tr("On the puzzle"));
        for (const QStringList& row :
             {QStringList{tr("Turn a layer"), tr("Drag a sticker, or click an arrow on it")},
              QStringList{tr("Turn a wide block"), tr("The same with Shift")},
              QStringList{tr("Cancel a drag"), tr("Esc")},
              QStringList{tr("Turn an inner layer by keys"), tr("Its number, then the face: 3 R")},
              QStringList{tr("Turn a block by keys"), tr("Its depth, W, then the face: 3 W R")},
              QStringList{tr("Look around"),
                          tr("Drag the background, drag with the right button, or press the arrow keys")},
              QStringList{tr("Zoom"), tr("Wheel")},
              QStringList{tr("Pan, when zoomed in"),
                          tr("Drag with the middle button, or the background with Shift")},
              QStringList{tr("Pick stickers, in Pictures"),
                          tr("Click; Ctrl+click adds one; a double click picks the face")},
              QStringList{tr("Put a picture on it"), tr("Drop an image on a sticker")},
              QStringList{tr("Step through a solution"), tr("Alt+Right and Alt+Left; Alt+Down plays")},
              QStringList{tr("Follow with a real cube"),
                          tr("Space or Right for the next move, Left for the last")}})
            new QTreeWidgetItem(cube, row);
        for (const QAction* entry : window->menuBar()->actions())
            addShortcuts(addGroup(plainName(*entry)), *entry->menu());
        tree->expandAll();

        QDialog dialog(window);
        dialog.setWindowTitle(tree->accessibleName());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        auto* column = new QVBoxLayout(&dialog);
        column->addWidget(tree);
        column->addWidget(buttons);
        dialog.resize(840, 560);
        dialog.exec();
    }

    static void showAbout(QMainWindow* window)
    {
        const auto box = plainMessage(window, QMessageBox::NoIcon,
                                      tr("Cubewright %1\n\nA studio for twisty puzzles: turn them, put "
                                         "pictures on them, and get them solved.")
                                          .arg(QApplication::applicationVersion()));
        box->setIconPixmap(QApplication::windowIcon().pixmap(72));
        box->exec();
    }
};

} // namespace

void installHelp(Workspace& workspace)
{
    Help::install(workspace);
}

} // namespace cubewright
