#include "ui/studio/studio.h"

#include "core/document/puzzle_file.h"
#include "core/puzzle/catalogue.h"
#include "core/text/move_text.h"
#include "ui/course/course_feature.h"
#include "ui/editing/editing.h"
#include "ui/entry/entry_feature.h"
#include "ui/export/exporting.h"
#include "ui/export/sharing.h"
#include "ui/files/closing.h"
#include "ui/files/file_actions.h"
#include "ui/files/recovery.h"
#include "ui/finder/finder_panel.h"
#include "ui/help/examples.h"
#include "ui/help/help.h"
#include "ui/help/welcome.h"
#include "ui/history/history_panel.h"
#include "ui/lab/lab_feature.h"
#include "ui/lost/lost.h"
#include "ui/miner/miner_feature.h"
#include "ui/net/live_net.h"
#include "ui/owner/owner_card.h"
#include "ui/patterns/patterns_panel.h"
#include "ui/pictures/appearance.h"
#include "ui/pictures/picture_tools.h"
#include "ui/practice/practice.h"
#include "ui/preferences/preferences_dialog.h"
#include "ui/review/review.h"
#include "ui/review/stage_hints.h"
#include "ui/solution/solving.h"
#include "ui/status/status.h"
#include "ui/timer/timer_panel.h"
#include "ui/trainer/trainer.h"
#include "ui/turning/turning.h"
#include "ui/viewing/viewing.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace cubewright {
namespace {

constexpr const char* geometryKey = "window/geometry";

} // namespace

Studio::Studio()
{
    QApplication::setWindowIcon(icon("cubewright"));
    installViewing(*this);
    m_files = new FileActions(*this);
    installClosing(*this, *m_files);
    installEditing(*this);
    installCopyImage(*this);
    installTurning(*this);
    installStatus(*this);
    m_history = new History(*this);
    auto* preferences = new Preferences(*this);
    installNet(*this);
    auto* solving = new Solving(*this, *preferences);
    installStageHints(*this);
    installCourse(*this, *m_files);
    installEntry(*this, *solving);
    solving->offerWhenLost(installLost(*this));
    auto* pictures = new PictureTools(*this);
    installAppearance(*this);
    installOwnerCard(*this);
    installSharing(*this);
    installExport(*this);
    installFinder(*this, *m_history);
    installPatterns(*this);
    auto* practice = new Practice(*this);
    installTimer(*this, *practice, *m_files);
    installTrainer(*this, *practice);
    installReview(*this, *practice);
    installLab(*this, *m_history);
    installMiner(*this);

    installExamples(*this, *m_files);
    installHelp(*this);
    menu(Menu::File)->addSeparator();
    addAction(menu(Menu::File), "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window()->close(); });
    addToolBar();

    acceptFileDrops(&viewport(), [this, pictures](const QStringList& paths, QPointF point) {
        if (QFileInfo(paths.first()).suffix().compare(puzzleSuffix, Qt::CaseInsensitive) == 0)
            m_files->open(paths.first());
        else if (document().allows(Edit::Design))
            pictures->dropOnCube(paths, point);
    });

    if (!window()->restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        window()->resize(QSize(1100, 740).boundedTo(window()->screen()->availableSize()));
    viewport().setFocus();
}

Studio::~Studio()
{
    QSettings().setValue(geometryKey, window()->saveGeometry());
}

void Studio::start(const QString& path, const QString& moves)
{
    if (path.isEmpty() && moves.isEmpty())
        welcomeOnce(*this, {action("scramble"), action("my-cube"), action("learn"), action("pictures")});
    window()->show();
    const auto goOn = [this, moves] { moves.isEmpty() ? offerRecovery(*this, *m_files) : play(moves); };
    path.isEmpty() ? goOn() : m_files->open(path, goOn);
}

void Studio::play(const QString& moves)
{
    if (const auto parsed = readText(moves, model().state()))
        m_history->replay(entriesBefore(*parsed, model().shape()), parsed->twists);
    else
        showError(parsed.error().sentence);
}

void Studio::addToolBar()
{
    QToolBar* bar = window()->addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    bar->setIconSize({24, 24});
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    const QList<QStringList> groups{{"new"},
                                    {"scramble", "reset", "undo", "redo"},
                                    {"solve", "learn", "pictures", "my-cube", "practice"}};
    for (const QStringList& group : groups) {
        if (group != groups.first())
            bar->addSeparator();
        for (const QString& name : group) {
            QAction* tool = action(name);
            tool->setIconText(plainName(*tool));
            const auto describe = [tool] {
                tool->setToolTip(
                    tr("%1 (%2)").arg(plainName(*tool), tool->shortcut().toString(QKeySequence::NativeText)));
            };
            connect(tool, &QAction::changed, this, describe);
            describe();
            bar->addAction(tool);
            bar->widgetForAction(tool)->setMinimumWidth(62);
        }
    }
    addNewMenu(static_cast<QToolButton*>(bar->widgetForAction(action("new"))));
}

/// The button opens the gallery, and its arrow offers the usual puzzles at once.
void Studio::addNewMenu(QToolButton* button)
{
    auto* usual = new QMenu(button);
    button->setMenu(usual);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setMinimumWidth(76);
    // Filled on first use, because each puzzle must be made to know its title.
    connect(
        usual, &QMenu::aboutToShow, this,
        [this, usual] {
            usual->addActions({action("size-2"), action("size-3")});
            usual->addSeparator();
            for (const QString& name : namedPuzzles()) {
                const ShapePointer shape = shapeNamed(name).value();
                usual
                    ->addAction(shape->title, this,
                                [this, shape] { m_files->openUntitled(Puzzle(shape->solved())); })
                    ->setObjectName("new-" + name);
            }
            usual->addSeparator();
            usual->addAction(tr("&More Puzzles…"), action("new"), &QAction::trigger);
        },
        Qt::SingleShotConnection);
}

} // namespace cubewright
