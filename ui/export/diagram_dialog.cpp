#include "ui/export/diagram_dialog.h"

#include "core/diagram/diagram.h"
#include "core/puzzle/partial_goal.h"
#include "core/text/move_text.h"
#include "ui/export/preview_dialog.h"
#include "ui/jobs/visible_job.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace cubewright {
namespace {

constexpr int savedLength = 1024;

class DiagramDialog final : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(DiagramDialog)

public:
    explicit DiagramDialog(Workspace& workspace)
        : PreviewDialog(tr("Diagram"), workspace.window()), m_workspace(workspace)
    {
        m_moves->setObjectName("moves");
        m_moves->setPlaceholderText(tr("None: the puzzle as it stands"));
        m_moves->setClearButtonEnabled(true);
        m_case->setObjectName("case");
        m_view->setObjectName("view");
        m_view->addItems({tr("From the top"), tr("3D"), tr("Net")});
        m_view->setCurrentIndex(static_cast<int>(DiagramView::Solid));
        m_goal->setObjectName("goal");
        addGoals();
        m_arrows->setChecked(true);
        m_pictures->setChecked(true);
        form().addRow(tr("&Moves:"), m_moves);
        form().addRow(m_case);
        form().addRow(tr("&View:"), m_view);
        form().addRow(tr("&Goal:"), m_goal);
        form().addRow(m_arrows);
        form().addRow(m_pictures);
        form().setRowVisible(m_goal, m_goal->count() > 1);
        form().setRowVisible(m_pictures, !workspace.model().pictures().empty());
        addOutput("copy-diagram", tr("C&opy"), [this] { copy(); });
        addOutput("save-png", tr("Save as &PNG…"), [this] { save("png", tr("PNG images")); });
        addOutput("save-svg", tr("Save as &SVG…"), [this] { save("svg", tr("SVG drawings")); });

        connect(m_moves, &QLineEdit::textChanged, this, &DiagramDialog::refresh);
        for (QComboBox* choice : {m_view, m_goal})
            connect(choice, &QComboBox::currentIndexChanged, this, &DiagramDialog::refresh);
        for (QCheckBox* box : {m_case, m_arrows, m_pictures})
            connect(box, &QCheckBox::toggled, this, &DiagramDialog::refresh);
        refresh();
    }

private:
    /// Makes the diagram with pictures that are sharp at this length, on any thread.
    using Maker = std::function<Result<Diagram>(int pixels)>;

    void addGoals()
    {
        m_goal->setToolTip(tr("What the goal leaves out is grey."));
        for (const QString& name : goalNames(m_workspace.model().shape()))
            m_goal->addItem(goalTitle(name), name);
    }

    Maker maker() const
    {
        return
            [current = m_workspace.model().state(), design = m_workspace.model().design(),
             text = m_moves->text(), isCase = m_case->isChecked(),
             view = static_cast<DiagramView>(m_view->currentIndex()), goal = m_goal->currentData().toString(),
             hasArrows = m_arrows->isChecked(), hasPictures = m_pictures->isChecked()](int pixels) {
                const Result<PuzzleState> state =
                    text.trimmed().isEmpty() ? current : positionIn(text, current.shape(), isCase);
                return state.and_then([&](const PuzzleState& shown) {
                    Look look = design.lookOf(shown.shape());
                    if (!hasPictures)
                        look.artwork = Artwork(shown.shape());
                    return goalNamed(shown.shape(), goal).transform([&](const PartialGoal& aim) {
                        Diagram diagram{shown, look.palette, view, aim.ignoredStickers(shown.shape()),
                                        {},    hasArrows};
                        ImageCache cache;
                        diagram.pictures = diagramPictures(look, pixels, cache);
                        return diagram;
                    });
                });
            };
    }

    void refresh()
    {
        m_case->setEnabled(!m_moves->text().trimmed().isEmpty());
        m_arrows->setEnabled(m_view->currentIndex() == static_cast<int>(DiagramView::Top));
        showPreview([make = maker()](QSize pixels, const Progress&) {
            const int length = std::min(pixels.width(), pixels.height());
            return make(length).transform(
                [&](const Diagram& diagram) { return Sketch{diagramImage(diagram, length)}; });
        });
    }

    void copy()
    {
        VisibleJob::start(
            m_workspace.window(), tr("Copying…"),
            [make = maker()](const Progress&) {
                return make(savedLength).transform([](const Diagram& diagram) {
                    return diagramImage(diagram, savedLength);
                });
            },
            [&workspace = m_workspace](const QImage& image) {
                QApplication::clipboard()->setImage(image);
                workspace.showStatus(tr("Copied the diagram."));
            });
        accept();
    }

    void save(const QString& ending, const QString& kind)
    {
        const QString name = titleOf(m_workspace.document());
        const QString path = chooseTarget(this, windowTitle(), kind, name + '.' + ending);
        if (path.isEmpty())
            return;
        writeAsJob(m_workspace, path,
                   [path, make = maker(),
                    title = m_moves->text().isEmpty() ? name : m_moves->text()](const Progress&) {
                       return make(savedLength).and_then([&](const Diagram& diagram) {
                           return writeDiagram(diagram, path, savedLength, title);
                       });
                   });
        accept();
    }

    Workspace& m_workspace;
    QLineEdit* m_moves = new QLineEdit;
    QCheckBox* m_case = new QCheckBox(tr("Show the position that they so&lve"));
    QComboBox* m_view = new QComboBox;
    QComboBox* m_goal = new QComboBox;
    QCheckBox* m_arrows = new QCheckBox(tr("&Arrows to where the pieces belong"));
    QCheckBox* m_pictures = new QCheckBox(tr("With the puzzle’s p&ictures"));
};

} // namespace

void offerDiagram(Workspace& workspace)
{
    DiagramDialog(workspace).exec();
}

} // namespace cubewright
