#include "ui/review/stage_hints.h"

#include "core/practice/analysis.h"
#include "core/puzzle/rewriting.h"
#include "core/puzzle/twin.h"
#include "core/solve/solvers.h"
#include "ui/jobs/job.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/colour_names.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QMenu>

namespace cubewright {
namespace {

using namespace methods;

class StageHints final : public QObject, private Activity {
    Q_DECLARE_TR_FUNCTIONS(StageHints)

public:
    explicit StageHints(Workspace& workspace)
        : QObject(&workspace), Activity(workspace), m_workspace(workspace), m_overlay(workspace.viewport())
    {
        QMenu* menu = workspace.menu(Menu::Solve)->addMenu(tr("Hint for a Speed&cuber"));
        workspace.addAction(menu, "hint-cross", tr("Best &Cross"), {}, [this] { ask(Kind::Cross); });
        workspace.addAction(menu, "hint-x-cross", tr("Best &X-Cross"), {},
                            [this] { ask(Kind::CrossWithAPair); });
        workspace.addAction(menu, "hint-pair", tr("Best Next &Pair"), Qt::CTRL | Qt::SHIFT | Qt::Key_H,
                            [this] { ask(Kind::Pair); });
        for (QAction* action : menu->actions() << menu->menuAction())
            workspace.enableWhen(action, [&workspace] {
                return !workspace.draftStack() && layersOfTwins(workspace.model().shape()) == 3;
            });
        connect(&workspace.document(), &Document::changed, this, &StageHints::follow);
        connect(&m_job, &Job::failed, &workspace, &Workspace::showStatus);
    }

private:
    enum class Kind { Cross, CrossWithAPair, Pair };

    static Result<Analysis::Best> bestOf(Kind kind, const Poses& poses, const StageSearches& searches,
                                         const QStringList& colours)
    {
        if (kind != Kind::Pair) {
            const StageSearches::Way way =
                kind == Kind::Cross ? searches.crosses(poses).front() : searches.bestCrossWithAPair(poses);
            if (way.twists.empty())
                return failure(tr("That is done already."));
            return Analysis::Best{crossInWords(way, colours), way.reoriented.asHeld(way.twists)};
        }
        const auto pairsOf = [&](Pose naming) {
            return slotsSolved(methods::Reoriented(poses, naming).poses).transform([](Slots filled) {
                return std::popcount(filled);
            });
        };
        const Pose naming = std::ranges::max(crossNamings(), {}, pairsOf);
        if (!pairsOf(naming) || pairsOf(naming) == slotCount)
            return failure(pairsOf(naming) ? tr("All four pairs are solved.")
                                           : tr("A pair needs a cross first."));
        const StageSearches::Way way = searches.bestNextPair(methods::Reoriented(poses, naming));
        return Analysis::Best{pairInWords(way, colours), way.reoriented.asHeld(way.twists)};
    }

    void ask(Kind kind)
    {
        begin();
        m_overlay.clear();
        const auto work = [kind, poses = posesIn(*cube(), m_workspace.model().state()),
                           colours = colourNamesOf(m_workspace.model()),
                           &searches = m_workspace.solvers().stages()](const Progress&) {
            return bestOf(kind, poses, searches, colours);
        };
        m_job.start(work, [this](const Result<Analysis::Best>& best) {
            m_hint = best.value_or(Analysis::Best());
            if (!best)
                m_workspace.showStatus(best.error());
            showHint();
        });
    }

    /// The hint stays for as long as the turns follow it.
    void follow(const Change& change)
    {
        if (!isCurrent() || !change.movesPuzzle())
            return;
        Twists rest = undoing(*cube(), change.turns);
        rest.append_range(m_hint.twists);
        rest = change.jumped || m_job.isRunning() ? Twists() : simplified(*cube(), rest);
        m_job.abandon();
        m_hint.twists = rest.size() <= m_hint.twists.size() ? rest : Twists();
        showHint();
    }

    void showHint()
    {
        if (m_hint.twists.empty()) {
            m_overlay.clear();
            return end();
        }
        m_overlay.show({.banner = tr("%1 (%2)").arg(cube()->format(m_hint.twists), m_hint.words),
                        .arrow = m_hint.twists.front()});
    }

    void interrupt() override
    {
        m_job.abandon();
        m_overlay.clear();
    }

    Workspace& m_workspace;
    Overlay m_overlay;
    Analysis::Best m_hint;
    Job m_job;
};

} // namespace

void installStageHints(Workspace& workspace)
{
    new StageHints(workspace);
}

} // namespace cubewright
