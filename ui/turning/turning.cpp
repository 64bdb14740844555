#include "ui/turning/turning.h"

#include "core/cube/notation.h"
#include "core/solve/scramble.h"
#include "ui/jobs/visible_job.h"
#include "ui/turning/turn_menu.h"
#include "ui/viewport/viewport.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QMenu>
#include <QRandomGenerator>

namespace cubewright {
namespace {

class Turning final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Turning)

public:
    explicit Turning(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace), m_document(workspace.document())
    {
        QMenu* menu = workspace.menu(Menu::Turn);
        workspace.enableFor(workspace.addAction(menu, "scramble", tr("&Scramble"), Qt::CTRL | Qt::Key_R,
                                                [this] { scramblePuzzle(m_workspace); }),
                            Edit::State);
        workspace.enableFor(workspace.addAction(menu, "reset", tr("R&eset"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                                                [this] { resetPuzzle(m_workspace); }),
                            Edit::State);
        menu->addSeparator();
        installTurnMenu(workspace);

        m_fade.setSingleShot(true);
        m_fade.setInterval(2500);
        connect(&m_fade, &QTimer::timeout, this, [this] { m_overlay.clear(); });
        connect(&m_document, &Document::changed, this, [this] { m_overlay.clear(); });
        connect(&m_document, &Document::blocked, this, &Turning::showBlocked);
    }

private:
    void showBlocked(Twist twist)
    {
        const PuzzleState& state = m_document.model().state();
        const PuzzleShape& shape = state.shape();
        // A twist that is blocked only after others have been made has no blockers yet.
        const std::vector<int> blockers = state.blockersOf(twist);
        StickerMarks marks;
        for (int sticker = 0; sticker < shape.stickerCount(); ++sticker) {
            if (std::ranges::contains(blockers, shape.sticker(sticker).piece))
                marks.set(std::array{sticker}, Mark::Highlighted);
        }
        m_overlay.show({.marks = marks});
        m_fade.start();
        m_workspace.showStatus(
            (blockers.empty() ? tr("Nothing was turned, because a “%1” among those moves would be blocked.")
                              : tr("“%1” is blocked: a ringed piece lies across the cut."))
                .arg(shape.nameOf(twist)));
    }

    Workspace& m_workspace;
    Document& m_document;
    Overlay m_overlay{m_workspace.viewport()};
    QTimer m_fade;
};

} // namespace

void installTurning(Workspace& workspace)
{
    new Turning(workspace);
}

void scramblePuzzle(Workspace& workspace, const std::function<void()>& then)
{
    Document& document = workspace.document();
    const ShapePointer shape = document.model().state().shapePointer();
    const auto draw = [&solvers = workspace.solvers(), shape](const Progress& progress) -> Result<Twists> {
        Random random(QRandomGenerator::system()->generate64());
        return scramble(solvers, *shape, random, progress);
    };
    const auto make = [&document, shape, then, generation = document.generation()](Twists twists) {
        const bool isMeant = *shape == document.model().shape() && generation == document.generation();
        if (isMeant && document.setState(Scramble{std::move(twists)}, Source::Job) && then)
            then();
    };
    VisibleJob::start(workspace.window(), Turning::tr("Scrambling…"), draw, make);
}

void resetPuzzle(Workspace& workspace)
{
    if (workspace.model().state() != workspace.model().shape().solved())
        workspace.document().setState(Reset());
}

} // namespace cubewright
