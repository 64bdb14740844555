#include "ui/solution/solution_feature.h"

#include "core/text/move_text.h"
#include "ui/shell/widgets.h"
#include "ui/shell/workspace.h"
#include "ui/solution/guide.h"
#include "ui/solution/solution_panel.h"
#include "ui/solution/wording.h"
#include "ui/viewport/viewport.h"

#include <QCoreApplication>
#include <QMenu>

namespace cubewright {
namespace {

class Solving final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Solving)

public:
    explicit Solving(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace),
          m_guide(new Guide(workspace.document(), workspace.solvers(), this)),
          m_panel(workspace.addPanel("solution-panel", tr("Solution"), Qt::LeftDockWidgetArea, [this] {
              m_contents = new SolutionPanel(m_workspace, *m_guide);
              return scrolling(m_contents);
          }))
    {
        QMenu* menu = workspace.menu(Menu::Solve);
        m_solve = workspace.addAction(menu, "solve", tr("&Solve"), Qt::CTRL | Qt::Key_Return,
                                      [this] { open(Method::Short); });
        m_teach = workspace.addAction(menu, "teach", tr("&Teach Me"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return,
                                      [this] { open(Method::Beginner); });
        m_hint = workspace.addAction(menu, "hint", tr("&Hint"), Qt::CTRL | Qt::Key_H,
                                     [this] { setHinting(true); });

        connect(m_panel, &Panel::openChanged, this, [this](bool open) {
            setHinting(false);
            m_contents->setOpen(open);
        });
        connect(m_guide, &Guide::changed, this, &Solving::showGuidance);
        connect(&workspace.document(), &Document::changed, this, &Solving::refresh);
        connect(&workspace, &Workspace::draftChanged, this, &Solving::refresh);
    }

private:
    void open(Method method)
    {
        if (method != m_guide->method() || !m_guide->route())
            m_guide->solveBy(method);
        m_panel->show();
    }

    void refresh()
    {
        setHinting(false);
        // While a cube is being entered, these would work on another than the one that is shown.
        const bool isShown = !m_workspace.draft();
        m_solve->setEnabled(isShown);
        m_hint->setEnabled(isShown);
        m_teach->setEnabled(isShown && std::ranges::count(Solvers::methodsFor(m_workspace.model().size()),
                                                          Method::Beginner) > 0);
    }

    /// A hint lasts until the cube changes. The guide remembers its route, so that hints in a row solve it.
    void setHinting(bool hinting)
    {
        if (std::exchange(m_hinting, hinting) && !hinting) {
            m_workspace.viewport().setBanner({});
            if (!m_panel->isOpen())
                m_workspace.viewport().setArrow({});
        }
        if (hinting)
            m_workspace.viewport().resetView();
        m_guide->setWanted(hinting || m_panel->isOpen());
        showGuidance();
    }

    void showGuidance()
    {
        const auto move = m_guide->nextMove();
        if (move && (m_hinting || m_panel->isOpen()))
            emit m_workspace.assisted();
        if (!m_hinting)
            return;
        const int size = m_workspace.model().size();
        m_workspace.viewport().setArrow(move);
        m_workspace.viewport().setBanner(
            move                     ? tr("%1 (%2)").arg(moveInWords(size, *move), moveText(size, *move))
            : m_guide->isSearching() ? tr("Thinking…")
            : m_guide->route()       ? tr("There is nothing left to turn.")
                                     : m_guide->failure());
    }

    Workspace& m_workspace;
    Guide* m_guide;
    Panel* m_panel;
    SolutionPanel* m_contents = nullptr;
    QAction* m_solve;
    QAction* m_teach;
    QAction* m_hint;
    bool m_hinting = false;
};

} // namespace

void installSolution(Workspace& workspace)
{
    new Solving(workspace);
}

} // namespace cubewright
