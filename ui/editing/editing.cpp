#include "ui/editing/editing.h"

#include "core/cube/facelets.h"
#include "core/messages/state_messages.h"
#include "core/practice/analysis.h"
#include "core/puzzle/entry_rules.h"
#include "core/text/links.h"
#include "core/text/puzzle_state_text.h"
#include "core/text/state_text.h"
#include "ui/editing/algorithm_line.h"
#include "ui/jobs/visible_job.h"
#include "ui/viewport/viewport.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QLayout>
#include <QMenu>

namespace cubewright {
namespace {

QString exampleOf(const PuzzleShape& shape)
{
    if (const auto usual = shape.parse(u"R U R' U'"))
        return shape.format(*usual);
    Random random(1);
    const Twists twists = shape.randomTwists(random);
    return shape.format(std::span(twists).first(std::min<std::size_t>(twists.size(), 4)));
}

class Editing final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Editing)

public:
    explicit Editing(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace), m_document(workspace.document()),
          m_line(new AlgorithmLine)
    {
        workspace.window()->centralWidget()->layout()->addWidget(m_line);
        connect(m_line, &AlgorithmLine::entered, this, &Editing::take);
        connect(m_line, &AlgorithmLine::finished, &workspace.viewport(), qOverload<>(&QWidget::setFocus));

        QMenu* menu = workspace.menu(Menu::Edit);
        m_undo = workspace.addAction(menu, "undo", tr("&Undo"), QKeySequence::Undo, [this] {
            m_workspace.draftStack() ? m_workspace.draftStack()->undo() : m_document.undo();
        });
        m_redo = workspace.addAction(menu, "redo", tr("&Redo"), {}, [this] {
            m_workspace.draftStack() ? m_workspace.draftStack()->redo() : m_document.redo();
        });
        m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        menu->addSeparator();
        workspace.enableWhileShown(workspace.addAction(menu, "copy", tr("&Copy State"), QKeySequence::Copy,
                                                       [this] { copyState(); }));
        workspace.enableWhileShown(workspace.addAction(menu, "copy-moves", tr("Copy &Moves"),
                                                       Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                                                       [this] { copyMoves(); }));
        workspace.enableWhileShown(workspace.addAction(menu, "copy-solve", tr("Copy So&lve"), {},
                                                       [this] { copySolve(m_workspace, false); }));
        workspace.enableWhileShown(workspace.addAction(menu, "copy-solve-link",
                                                       tr("Copy Solve as a Twi&zzle Link"), {},
                                                       [this] { copySolve(m_workspace, true); }));
        QAction* pasting =
            workspace.addAction(menu, "paste", tr("&Paste State or Moves"), QKeySequence::Paste,
                                [this] { take(QApplication::clipboard()->text()); });
        QAction* typing = workspace.addAction(menu, "type-moves", tr("&Type Moves"), Qt::CTRL | Qt::Key_L,
                                              [this] { m_line->setFocus(); });

        for (QObject* control : std::initializer_list<QObject*>{pasting, typing, m_line})
            workspace.enableFor(control, Edit::Turn, Source::Paste);

        connect(&workspace, &Workspace::changed, this, &Editing::refresh);
        refresh();
    }

private:
    void refresh()
    {
        if (const ShapePointer& shape = m_document.model().state().shapePointer();
            std::exchange(m_shape, shape) != shape)
            m_line->setExample(exampleOf(*shape));
        const QUndoStack* draft = m_workspace.draftStack();
        m_undo->setEnabled(draft ? draft->canUndo() : m_document.canUndo());
        m_redo->setEnabled(draft ? draft->canRedo() : m_document.canRedo());
        m_undo->setText(m_undo->isEnabled()
                            ? tr("&Undo %1").arg(draft ? draft->undoText() : m_document.undoName())
                            : tr("&Undo"));
        m_redo->setText(m_redo->isEnabled()
                            ? tr("&Redo %1").arg(draft ? draft->redoText() : m_document.redoName())
                            : tr("&Redo"));
    }

    void copyState()
    {
        QApplication::clipboard()->setText(stateText(m_document.model().state()));
        m_workspace.showStatus(tr("Copied the puzzle’s state."));
    }

    void copyMoves()
    {
        const Twists twists = m_document.puzzle().latestTwists();
        if (!twists.empty())
            QApplication::clipboard()->setText(m_document.model().shape().format(twists));
        m_workspace.showStatus(tr("Copied %n move(s).", nullptr, static_cast<int>(twists.size())));
    }

    void take(const QString& text)
    {
        const PuzzleShape& shape = m_document.model().shape();
        const TextKind kind = kindOf(text, shape);
        if (kind == TextKind::OwnState    ? takeState(text, shape)
            : kind == TextKind::CubeState ? takeCube(text)
                                          : takeMoves(text))
            m_line->finish();
    }

    bool takeState(const QString& text, const PuzzleShape& shape)
    {
        const Result<PuzzleState> state = readState(text, shape);
        if (!state)
            m_workspace.showError(state.error());
        return state && m_document.setState(SetState{*state}, Source::Paste);
    }

    bool takeCube(const QString& text)
    {
        const auto state = readState(text);
        const auto cube = state.and_then([](const StateText& read) { return enteredCube(read.painting); });
        if (!cube) {
            m_workspace.showError(tr("The pasted state is not a possible cube.") + "\n\n" +
                                  describe(cube.error()));
            return false;
        }
        if (!m_document.setState(
                SetState{cube->state}, Source::Paste,
                paletteFor(cube->letters, m_document.model().design().lookOf(*cubeShape(3)).palette)))
            return false;
        if (!state->note.isEmpty())
            m_workspace.showStatus(state->note);
        return true;
    }

    bool takeMoves(const QString& text)
    {
        const PuzzleShape& shape = m_document.model().shape();
        auto read = readText(text, shape);
        if (read && shape.changesShape)
            read = readText(text, hasScramble(*read) ? shape.solved() : m_document.model().state());
        if (!read) {
            m_line->showFault(text, read.error());
            return false;
        }
        // A scramble is for a solved puzzle, and stays apart from the moves that follow it.
        if (hasScramble(*read)) {
            const Reconstruction solve = Analysis(Reconstruction::of(*read)).inStages();
            if (!m_document.queueEntries(entriesBefore({read->shape, solve.scramble}, shape), solve.entries(),
                                         Source::Paste))
                return false;
            if (!solve.parts.empty())
                m_workspace.showStatus(
                    tr("The %1 is at the start of the solve. Play shows its moves.").arg(read->shape->title));
            return true;
        }
        // One comment names the moves, and not a stage of them.
        const Reconstruction moves{.parts = partsOf(*read)};
        if (!(moves.parts.size() > 1 ? m_document.queueEntries(moves.entries(), {}, Source::Paste)
                                     : m_document.turn(read->twists, Source::Paste)))
            return false;
        if (!read->excerpt.isEmpty())
            m_workspace.showStatus(tr("Took these moves from the text: %1").arg(read->excerpt.left(1000)));
        return true;
    }

    Workspace& m_workspace;
    Document& m_document;
    AlgorithmLine* m_line;
    /// The one that the line's example is for.
    ShapePointer m_shape;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace

void installEditing(Workspace& workspace)
{
    new Editing(workspace);
}

void copySolve(Workspace& workspace, bool asLink)
{
    const Document& document = workspace.document();
    const auto work = [solve = Reconstruction::around(document.timeline(), document.playhead()), asLink,
                       &solvers = workspace.solvers()](const Progress& progress) {
        return Analysis(solve)
            .inStages()
            .withScramble(solvers, progress)
            .and_then([&](const Reconstruction& whole) -> Result<QString> {
                if (!asLink)
                    return whole.text();
                const PuzzleShape& shape = whole.start.shape();
                const std::optional<QString> link =
                    twizzleLink(shape, shape.format(*whole.scramble), whole.movesText());
                // Browsers and servers refuse much longer addresses.
                constexpr qsizetype longestLink = 8000;
                if (!link || link->size() > longestLink)
                    return failure(
                        link ? Editing::tr("This solve is too long for a link. Copy it as text.")
                             : Editing::tr("Twizzle has no %1. Copy the solve as text.").arg(shape.title));
                return *link;
            });
    };
    VisibleJob::start(
        workspace.window(), Editing::tr("Finding a scramble…"), work, [&workspace](const QString& text) {
            QApplication::clipboard()->setText(text);
            workspace.showStatus(Editing::tr("Copied the solve, with its scramble and stages."));
        });
}

std::vector<Entry> entriesBefore(const TwistText& text, const PuzzleShape& shape)
{
    std::vector<Entry> entries;
    if (*text.shape != shape)
        entries.emplace_back(SetState{text.shape->solved()});
    if (text.setup && !text.setup->empty())
        entries.emplace_back(Scramble{*text.setup});
    else if (text.setup && entries.empty())
        entries.emplace_back(Reset());
    return entries;
}

} // namespace cubewright
