#include "ui/solution/solving.h"

#include "ui/solution/follow_panel.h"
#include "ui/solution/navigator.h"
#include "ui/solution/solution_panel.h"
#include "ui/solution/wording.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/system_keys.h"
#include "ui/workspace/workspace.h"

#include <QMenu>

namespace cubewright {

Solving::Solving(Workspace& workspace, Preferences& preferences)
    : QObject(&workspace), Activity(workspace), m_workspace(workspace),
      m_navigator(new Navigator(workspace.document(), workspace.solvers(), this)),
      m_panel(workspace.addPanel("solution-panel", tr("Solution"), Qt::LeftDockWidgetArea,
                                 [this, &preferences](const Panel&) {
                                     m_contents =
                                         new SolutionPanel(m_workspace, *m_navigator, preferences, *m_lost);
                                     connect(m_contents, &SolutionPanel::followRequested, m_followPanel,
                                             &Panel::show);
                                     return scrolling(m_contents);
                                 })),
      m_followPanel(workspace.addPanel("follow-panel", tr("Follow with a Real Cube"), Qt::LeftDockWidgetArea,
                                       [this](const Panel&) {
                                           m_follower = new FollowPanel(m_workspace, *m_navigator, *m_lost);
                                           connect(m_follower, &FollowPanel::finished, m_panel, &Panel::show);
                                           return scrolling(m_follower);
                                       })),
      m_hint(workspace.viewport())
{
    QMenu* menu = workspace.menu(Menu::Solve);
    workspace.enableWhileShown(workspace.addAction(menu, "solve", tr("&Solve"), Qt::CTRL | Qt::Key_Return,
                                                   [this] { open(Method::Short); }));
    workspace.enableWhileShown(
        workspace.addAction(menu, "teach", tr("&Teach Me"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return, [this] {
            if (std::ranges::contains(Solvers::methodsFor(m_workspace.model().shape()), Method::Beginner))
                open(Method::Beginner);
            else
                m_workspace.showStatus(tr("Teach Me knows the cubes from 2×2×2 to 5×5×5, and the Pyraminx. "
                                          "Solve works for any puzzle."));
        }));
    QAction* hinting = workspace.addAction(menu, "hint", tr("&Hint"), {}, [this] { hint(); });
    hinting->setShortcuts(unlessTaken({Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::Key_T}));
    workspace.enableWhileShown(hinting);

    connect(m_panel, &Panel::openChanged, this, [this](bool open) {
        setHinting(false);
        m_contents->setOpen(open);
    });
    connect(m_followPanel, &Panel::openChanged, this, [this](bool open) {
        setHinting(false);
        m_follower->setOpen(open);
    });
    connect(m_navigator, &Navigator::changed, this, &Solving::showHint);
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (m_hinting && change.movesPuzzle())
            setHinting(false);
    });
}

void Solving::open(Method method)
{
    if (method != m_navigator->method() || !m_navigator->route())
        m_navigator->solveBy(method);
    m_panel->show();
}

void Solving::interrupt()
{
    m_panel->hide();
    m_followPanel->hide();
    setHinting(false);
}

void Solving::hint()
{
    if (m_workspace.model().isSolved()) {
        m_workspace.showStatus(tr("There is nothing left to turn."));
        return;
    }
    m_workspace.viewport().resetView();
    setHinting(true);
}

/// A hint lasts until the cube changes. The navigator remembers its route, so that hints in a row solve it.
void Solving::setHinting(bool hinting)
{
    m_hinting = hinting;
    const bool isWanted = hinting || m_panel->isOpen() || m_followPanel->isOpen();
    isWanted ? begin() : end();
    m_navigator->setWanted(isWanted);
    showHint();
}

void Solving::showHint()
{
    if (!m_hinting) {
        m_hint.clear();
        return;
    }
    const auto move = m_navigator->nextMove();
    const PuzzleShape& shape = m_workspace.model().shape();
    m_hint.show({.banner = move ? tr("%1 (%2)").arg(moveInWords(shape, *move), shape.nameOf(*move))
                           : m_navigator->isSearching() ? tr("Thinking…")
                           : m_navigator->route()       ? tr("There is nothing left to turn.")
                                                        : m_navigator->failure(),
                 .arrow = move});
}

} // namespace cubewright
