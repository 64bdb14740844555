#include "ui/editing/editing.h"

#include "core/cube/facelets.h"
#include "core/messages/state_messages.h"
#include "core/text/move_text.h"
#include "ui/editing/algorithm_line.h"
#include "ui/viewport/viewport.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QLayout>
#include <QMenu>
#include <QRegularExpression>

namespace cubewright {
namespace {

/// A state's letters are also moves, but nobody writes that many moves in rows and without a prime or a 2.
bool looksLikeState(const QString& text)
{
    static const QRegularExpression onlyLetters(
        R"(^(?:[\s\p{Z}\p{Cf}]*+[a-zA-Z]){20}[\s\p{Z}\p{Cf}a-zA-Z]*+$)");
    static const QRegularExpression lettersInARow("[a-zA-Z][a-vx-zA-Z]");
    return text.contains(onlyLetters) && (text.contains(lettersInARow) || parseState(text.toStdU16String()));
}

class Editing final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Editing)

public:
    explicit Editing(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace), m_document(workspace.document()),
          m_line(new AlgorithmLine(m_document))
    {
        workspace.window()->centralWidget()->layout()->addWidget(m_line);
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
        QAction* pasting = workspace.addAction(menu, "paste", tr("&Paste State or Moves"),
                                               QKeySequence::Paste, [this] { paste(); });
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
        QApplication::clipboard()->setText(QString::fromStdString(m_document.model().state().facelets()));
        m_workspace.showStatus(tr("Copied the cube’s state."));
    }

    void copyMoves()
    {
        const Moves moves = m_document.puzzle().latestMoves();
        if (!moves.empty())
            QApplication::clipboard()->setText(moveText(m_document.model().size(), moves));
        m_workspace.showStatus(tr("Copied %n move(s).", nullptr, static_cast<int>(moves.size())));
    }

    void paste()
    {
        const QString text = QApplication::clipboard()->text();
        if (!looksLikeState(text))
            m_line->enter(text);
        else if (const auto cube = parseState(text.toStdU16String()))
            m_document.setCube(SetState{cube->state}, Source::Paste,
                               paletteFor(cube->letters, m_document.model().look().palette));
        else
            m_workspace.showError(tr("The pasted state is not a possible cube.") + "\n\n" +
                                  describe(cube.error()));
    }

    Workspace& m_workspace;
    Document& m_document;
    AlgorithmLine* m_line;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace

void installEditing(Workspace& workspace)
{
    new Editing(workspace);
}

} // namespace cubewright
