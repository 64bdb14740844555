#include "ui/help/examples.h"

#include "ui/files/file_actions.h"
#include "ui/jobs/visible_job.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QMenu>
#include <QtConcurrentMap>

namespace cubewright {
namespace {

/// A folder's drawings in order: one for each face if there are six, and otherwise one for each sticker.
Puzzle exampleFrom(const QString& folder, int size)
{
    const QStringList paths = imagesIn({":/examples/" + folder});
    const bool byFace = paths.size() == 6;
    const auto images = QtConcurrent::blockingMapped<std::vector<ImagePointer>>(
        paths, [byFace](const QString& path) { return importImage(path, byFace ? 1024 : 512).value(); });
    std::vector<int> stickers(stickerCount(size));
    std::iota(stickers.begin(), stickers.end(), 0);
    Puzzle puzzle{CubeState(size)};
    puzzle.design.place(puzzle.shape(), dealImages(puzzle.shape(), stickers, images, byFace));
    return puzzle;
}

} // namespace

void installExamples(Workspace& workspace, FileActions& files)
{
    QMenu* menu = workspace.menu(Menu::Help)->addMenu(QCoreApplication::translate("Examples", "&Examples"));
    const auto add = [&](const QString& folder, int size, const QString& text) {
        workspace.addAction(menu, "example-" + folder, text, {}, [&workspace, &files, folder, size] {
            VisibleJob::start(
                workspace.window(), FileActions::tr("Opening…"),
                [folder, size](const Progress&) { return Result<Puzzle>(exampleFrom(folder, size)); },
                [&files](const Puzzle& puzzle) { files.openUntitled(puzzle); });
        });
    };
    add("things", 2, QCoreApplication::translate("Examples", "&2×2×2 with 24 Little Things"));
    add("places", 3, QCoreApplication::translate("Examples", "&3×3×3 with Six Places"));
}

} // namespace cubewright
