#include "ui/export/exporting.h"

#include "ui/export/print_dialog.h"
#include "ui/viewport/off_screen.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFile>
#include <QFormLayout>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>

namespace cubewright {
namespace {

constexpr std::array<std::pair<const char*, double SheetOptions::*>, 4> lengthKeys{{
    {"print/%1/cube", &SheetOptions::edgeLength},
    {"print/%1/sticker", &SheetOptions::stickerLength},
    {"print/%1/radius", &SheetOptions::cornerRadius},
    {"print/%1/bleed", &SheetOptions::bleed},
}};

QString settingOf(const QString& key, const PuzzleShape& shape)
{
    // Like sides are written once: 3 for 3x3x3.
    static const QRegularExpression likeSides(R"(^(\d+)x\1x\1$)");
    return key.arg(QString(shape.name).replace(likeSides, "\\1"));
}

class Exporting final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Exporting)

public:
    explicit Exporting(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
    {
        QMenu* file = workspace.menu(Menu::File);
        QMenu* menu = file->addMenu(icon("export"), tr("&Export"));
        workspace.addAction(menu, "export-view", tr("3D &View as PNG…"), {}, [this] { exportView(); });
        addFormat(menu, "png", tr("&Net as PNG…"), tr("PNG images"));
        addFormat(menu, "svg", tr("Net as &SVG…"), tr("SVG drawings"));
        menu->addSeparator();
        addFormat(menu, "glb", tr("&GLB Model…"), tr("GLB models"));
        QAction* animated =
            addFormat(menu, "glb", tr("GLB Model with the History as &Animation…"), tr("GLB models"), true);
        addFormat(menu, "obj", tr("&OBJ Model…"), tr("OBJ models"));
        workspace.addAction(menu, "export-stl", tr("S&TL Model for 3D Printing…"), {},
                            [this] { exportStl(); });
        connect(menu, &QMenu::aboutToShow, this, [this, animated] {
            animated->setEnabled(!m_workspace.document().puzzle().latestTwists().empty());
        });
        workspace.enableWhileShown(menu->menuAction());
        workspace.enableWhileShown(workspace.addAction(file, "print", tr("&Print…"), QKeySequence::Print,
                                                       [this] { PrintDialog(m_workspace).exec(); }));
    }

private:
    QAction* addFormat(QMenu* menu, const QString& ending, const QString& text, const QString& kind,
                       bool animated = false)
    {
        return m_workspace.addAction(menu, "export-" + ending + (animated ? "-animated" : ""), text, {},
                                     [=, this] {
                                         exportAs(m_workspace, m_workspace.window(), ending, kind,
                                                  {realPuzzle(m_workspace.model().shape())}, animated);
                                     });
    }

    void exportStl()
    {
        SheetOptions real = realPuzzle(m_workspace.model().shape());
        bool accepted = false;
        real.edgeLength = QInputDialog::getDouble(
            m_workspace.window(), tr("STL Model"), tr("Length of an edge, in millimetres:"), real.edgeLength,
            SheetOptions::minEdgeLength, SheetOptions::maxEdgeLength, 1, &accepted);
        if (accepted)
            exportAs(m_workspace, m_workspace.window(), "stl", tr("STL models"), {real});
    }

    void exportView()
    {
        QDialog dialog(m_workspace.window());
        dialog.setWindowTitle(tr("3D View as PNG"));
        dialog.setMinimumWidth(360);
        auto* form = new QFormLayout(&dialog);
        const auto addLength = [form](const QString& label, int pixels) {
            auto* box = new QSpinBox;
            box->setRange(16, OffScreen::maxLength);
            box->setValue(pixels);
            box->setSuffix(tr(" pixels"));
            form->addRow(label, box);
            return box;
        };
        const QSpinBox* width = addLength(tr("&Width:"), 1600);
        const QSpinBox* height = addLength(tr("&Height:"), 1600);
        auto* transparent = new QCheckBox(tr("&Transparent background"));
        form->addRow(transparent);
        const Overlay::Contents& overlay = m_workspace.viewport().overlay();
        auto* marked = new QCheckBox(tr("&Keep the arrows and dimming"));
        marked->setObjectName("marked");
        form->addRow(marked);
        marked->setEnabled(overlay.arrow || !overlay.marks.marks.empty());
        form->addRow(okAndCancel(dialog));
        if (dialog.exec() != QDialog::Accepted)
            return;

        Snapshot snapshot = marked->isChecked() ? m_workspace.viewport().markedSnapshot()
                                                : m_workspace.viewport().plainSnapshot();
        if (transparent->isChecked())
            snapshot.background = QColor(0, 0, 0, 0);
        const Look look = m_workspace.model().look();
        const QSize size(width->value(), height->value());
        const QString path = chooseTarget(m_workspace.window(), tr("Export"), tr("PNG images"),
                                          titleOf(m_workspace.document()) + ".png");
        if (path.isEmpty())
            return;
        writeAsJob(m_workspace, path, [=, offScreen = OffScreen()](const Progress& progress) {
            return offScreen.render(snapshot, look, size, progress.part(0, 0.6))
                .and_then([&](const QImage& image) {
                    progress.report({});
                    const QByteArray png = encodeImage(image, false);
                    return progress.isStopped() ? cancelled() : writeFile(path, {png});
                });
        });
    }

    Workspace& m_workspace;
};

} // namespace

void installExport(Workspace& workspace)
{
    new Exporting(workspace);
}

bool exportAs(Workspace& workspace, QWidget* parent, const QString& ending, const QString& kind,
              ExportOptions options, bool animated)
{
    options.title = titleOf(workspace.document());
    const QString path = chooseTarget(parent, Exporting::tr("Export"), kind, options.title + '.' + ending);
    if (path.isEmpty())
        return false;
    const PuzzleModel& model = workspace.model();
    const PuzzleToExport puzzle{model.state(), model.look(), model.design().style,
                                animated ? workspace.document().puzzle().latestTwists() : Twists()};
    // The file dialog has asked only about the path itself.
    QStringList taken = sideFilesOf(path, puzzle.look);
    taken.removeIf([](const QString& other) { return !QFile::exists(other); });
    if (!taken.isEmpty() && !confirmReplacing(parent, taken))
        return false;
    writeAsJob(workspace, path,
               [=](const Progress& progress) { return exportPuzzle(puzzle, path, options, progress); });
    return true;
}

SheetOptions realPuzzle(const PuzzleShape& shape)
{
    const QSettings settings;
    SheetOptions options = SheetOptions::usual(shape);
    for (const auto& [key, length] : lengthKeys)
        options.*length = settings.value(settingOf(key, shape), options.*length).toDouble();
    return options;
}

void rememberRealPuzzle(const PuzzleShape& shape, const SheetOptions& options)
{
    QSettings settings;
    for (const auto& [key, length] : lengthKeys)
        settings.setValue(settingOf(key, shape), options.*length);
}

} // namespace cubewright
