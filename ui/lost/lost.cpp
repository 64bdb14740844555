#include "ui/lost/lost.h"

#include "core/puzzle/cube_types.h"
#include "ui/lost/lost_dialog.h"
#include "ui/workspace/workspace.h"

#include <QAction>

namespace cubewright {
namespace {

void findTheCube(Workspace& workspace)
{
    Document& document = workspace.document();
    const Timeline& timeline = document.timeline();
    const int last = document.playhead();
    const int reach = SlipSearch::reachAt(workspace.model().shape().cubeSize().value());
    int first = last;
    while (first > 0 && last - first < reach && std::holds_alternative<Twist>(timeline.entry(first - 1)))
        --first;
    const Moves moves = movesOf(timeline.turnsBetween(first, last).value());

    auto* dialog = new LostDialog(*timeline.stateAt(first).cube(), moves, workspace.model().look().palette,
                                  workspace.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The history is put right, so that a second slip is looked for among the moves that were really made.
    QObject::connect(dialog, &LostDialog::explained, &workspace,
                     [&document, first, moves](const Explanation& explanation) {
                         const Moves made = explanation.movesMade(moves);
                         const std::size_t kept =
                             explanation.slips.empty() ? moves.size() : explanation.slips.front().move;
                         document.seek(first + static_cast<int>(kept));
                         if (!made.empty())
                             document.turn(twistsOf(made));
                     });
    QObject::connect(dialog, &LostDialog::entered, &workspace,
                     [&document](const CubeState& cube) { document.setState(SetState{cube}); });
    QObject::connect(&document, &Document::changed, dialog, [dialog](const Change& change) {
        if (change.opened)
            dialog->reject();
    });
    dialog->open();
}

} // namespace

QAction* installLost(Workspace& workspace)
{
    QAction* action = workspace.addAction(workspace.menu(Menu::Solve), "lost", LostDialog::tr("I’m &Lost…"),
                                          {}, [&workspace] { findTheCube(workspace); });
    action->setToolTip(LostDialog::tr("If the cube in your hands no longer looks like this one"));
    workspace.enableWhen(action, [&workspace] {
        return workspace.model().shape().cubeSize() && workspace.document().allows(Edit::Playhead) &&
               workspace.document().allows(Edit::State);
    });
    return action;
}

} // namespace cubewright
