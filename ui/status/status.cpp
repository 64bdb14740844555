#include "ui/status/status.h"

#include "ui/viewport/viewport.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QStatusBar>

namespace cubewright {
namespace {

class Status final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Status)

public:
    explicit Status(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace), m_document(workspace.document())
    {
        m_guidance->setWordWrap(false);
        m_guidance->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_guidance->setIndent(8);
        m_moves->setObjectName("move-count");
        m_moves->setContentsMargins(6, 2, 8, 2);
        // A fixed size spares the whole window a new layout at every turn.
        m_moves->setFixedSize(m_moves->fontMetrics().horizontalAdvance('0') * 50,
                              m_moves->sizeHint().height());
        m_moves->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        QStatusBar* bar = workspace.window()->statusBar();
        bar->setSizeGripEnabled(false);
        bar->addWidget(m_guidance, 1);
        bar->addPermanentWidget(m_moves);

        connect(&workspace, &Workspace::changed, this, &Status::refresh);
        connect(bar, &QStatusBar::messageChanged, this, [this] { guide(m_offer); });
        connect(&workspace.viewport(), &Viewport::offerChanged, this, &Status::guide);
        connect(&workspace.viewport(), &Viewport::overlayChanged, this, [this] { guide(m_offer); });
        workspace.viewport().installEventFilter(this);
        refresh();
        guide({});
    }

private:
    /// Both labels speak of the 3D view, and go when that is put away.
    bool eventFilter(QObject* /*viewport*/, QEvent* event) override
    {
        if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
            m_isViewAway = event->type() == QEvent::HideToParent;
            m_moves->setVisible(!m_isViewAway);
            guide({});
        }
        return false;
    }

    void guide(std::optional<Twist> offer)
    {
        m_offer = offer;
        // Qt leaves the label under a message that came before the window did.
        if (m_isViewAway || !m_workspace.window()->statusBar()->currentMessage().isEmpty())
            m_guidance->clear();
        else if (offer)
            m_guidance->setText(tr("Click to turn %1").arg(m_document.model().shape().nameOf(*offer)));
        else if (m_workspace.viewport().overlay().isPicking)
            m_guidance->setText(tr("Click a sticker. Drag the background to look around."));
        else
            m_guidance->setText(tr("Drag a sticker to turn its layer. Drag the background to look around."));
    }

    void refresh()
    {
        const PuzzleModel& model = m_document.model();
        const bool solved = model.isSolved();
        const int count = m_document.timeline().moveCountAt(m_document.playhead());
        QStringList facts{model.shape().title, tr("%Ln move(s)", nullptr, count)};
        if (solved)
            facts << tr("Solved");
        // These would be facts about another puzzle than the draft that is on show.
        m_moves->setText(m_workspace.draftStack() ? QString() : facts.join("  ·  "));
        m_overlay.show({.banner = solved && count > 0 ? tr("Solved!") : QString()});

        const QString owner = model.design().card.name;
        QString title =
            owner.isEmpty() ? titleOf(m_document) : tr("%1 by %2").arg(titleOf(m_document), owner);
        m_workspace.window()->setWindowTitle(title.replace("[*]", "[*][*]") + "[*]");
        m_workspace.window()->setWindowModified(m_document.isModified());
    }

    Workspace& m_workspace;
    const Document& m_document;
    bool m_isViewAway = false;
    Overlay m_overlay{m_workspace.viewport()};
    std::optional<Twist> m_offer;
    QLabel* m_guidance = noteLabel();
    QLabel* m_moves = new QLabel;
};

} // namespace

void installStatus(Workspace& workspace)
{
    new Status(workspace);
}

} // namespace cubewright
