#include "ui/entry/entry_feature.h"

#include "ui/entry/entry_panel.h"
#include "ui/entry/kept_draft.h"
#include "ui/solution/solving.h"
#include "ui/workspace/system_keys.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

/// The activity of entering a puzzle, during which the document is out of sight and stays as it is.
class Entering final : public QObject, private Activity {
    Q_DECLARE_TR_FUNCTIONS(Entering)

public:
    Entering(Workspace& workspace, Solving& solving)
        : QObject(&workspace), Activity(workspace), m_workspace(workspace), m_solving(solving),
          m_panel(workspace.addPanel("entry-panel", tr("My Cube"), Qt::LeftDockWidgetArea,
                                     [this](const Panel&) { return makeContents(); }))
    {
        workspace.addToggle(workspace.menu(Menu::Solve), "my-cube", tr("&My Cube"), {}, m_panel)
            ->setShortcuts(unlessTaken({Qt::CTRL | Qt::Key_M, Qt::CTRL | Qt::SHIFT | Qt::Key_M}));
        connect(m_panel, &Panel::openChanged, this, [this](bool open) {
            open ? begin() : end();
            m_contents->setOpen(open);
            if (m_contents->isUsed())
                m_kept.discard();
        });
        connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
            if (change.opened)
                m_panel->hide();
        });
        if (m_kept.sheet())
            workspace.showStatus(tr("The puzzle that you were entering is still in My Cube."));
    }

private:
    /// Images that were already loading still find their stickers.
    bool allows(Edit edit, Source source) const override
    {
        return edit == Edit::Design && source == Source::Job;
    }
    QString refusal() const override { return tr("Close My Cube first."); }
    QUndoStack* draftStack() override { return m_contents->draft().stack(); }
    void interrupt() override { m_panel->hide(); }

    std::optional<UnsavedWork> unsavedWork() override
    {
        const Result<void> kept = m_kept.flush();
        if (kept)
            return std::nullopt;
        return UnsavedWork{tr("The puzzle that you were entering could not be kept. Try again?") + "\n\n" +
                               kept.error(),
                           [this](const std::function<void()>& then) {
                               const Result<void> again = m_kept.flush();
                               again ? then() : m_workspace.showError(again.error());
                           }};
    }

    QWidget* makeContents()
    {
        m_contents = new EntryPanel(
            m_workspace, m_kept.sheet().value_or(Draft::Sheet::blank(m_workspace.model().shape())));
        connect(&m_contents->draft(), &Draft::edited, this,
                [this] { m_kept.keep(m_contents->draft().sheet()); });
        connect(m_contents, &EntryPanel::accepted, this,
                [this](const PuzzleState& state, const std::optional<Palette>& palette) {
                    m_panel->hide();
                    m_workspace.document().setState(SetState{state}, Source::User, palette);
                    m_kept.discard();
                    m_solving.open(Method::Short);
                });
        return m_contents;
    }

    Workspace& m_workspace;
    Solving& m_solving;
    Panel* m_panel;
    EntryPanel* m_contents = nullptr;
    KeptDraft m_kept{this};
};

} // namespace

void installEntry(Workspace& workspace, Solving& solving)
{
    new Entering(workspace, solving);
}

} // namespace cubewright
