#include "ui/pictures/image_loading.h"

#include "ui/jobs/visible_job.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QtConcurrentMap>

namespace cubewright {
namespace {

struct Imported {
    std::vector<ImagePointer> images;
    QStringList errors;
    QStringList withoutRoom;
};

/// An image that cannot be read leaves its room to the next.
Imported importSome(QStringList paths, qsizetype room, const Progress& progress)
{
    Imported imported;
    std::atomic<double> done = 0;
    const auto total = static_cast<double>(std::min(room, paths.size()));
    const auto importOne = [&](const QString& path) {
        return progress.proceed(std::min(done.fetch_add(1) / total, 1.0)) ? importImage(path) : cancelled();
    };
    // Not the global pool: Qt scales images on that one, and the cube's pictures must not wait behind this.
    QThreadPool pool;
    while (!paths.isEmpty() && std::ssize(imported.images) < room && !progress.isStopped()) {
        const QStringList next = paths.mid(0, room - std::ssize(imported.images));
        paths.remove(0, next.size());
        for (const auto& result :
             QtConcurrent::blockingMapped<QList<Result<ImagePointer>>>(&pool, next, importOne))
            result ? imported.images.push_back(*result) : imported.errors.push_back(result.error());
    }
    imported.withoutRoom = paths;
    return imported;
}

QString namesOf(const QStringList& paths)
{
    constexpr int shown = 3;
    QStringList names;
    for (const QString& path : paths.mid(0, shown))
        names << QFileInfo(path).fileName();
    return names.join(", ") + (paths.size() > shown ? ", …" : "");
}

void reportLeftOut(Workspace& workspace, const Imported& imported, const QStringList& others)
{
    QStringList notes;
    if (const auto count = static_cast<int>(imported.withoutRoom.size()); count > 0)
        notes << QCoreApplication::translate("Pictures", "There was no room for %n image(s): %1.", nullptr,
                                             count)
                     .arg(namesOf(imported.withoutRoom));
    if (const auto count = static_cast<int>(others.size()); count > 0)
        notes << QCoreApplication::translate("Pictures", "Left out %n item(s) that are not images: %1.",
                                             nullptr, count)
                     .arg(namesOf(others));
    if (!imported.errors.isEmpty())
        workspace.showError((firstFaults(imported.errors, 5) + notes).join("\n\n"));
    else if (!notes.isEmpty())
        workspace.showStatus(notes.join(' '));
}

} // namespace

void loadImages(Workspace& workspace, const FoundImages& found, qsizetype room,
                const std::function<void(const std::vector<ImagePointer>&)>& loaded)
{
    const auto count = static_cast<int>(std::min(found.images.size(), room));
    if (count == 0)
        return;
    VisibleJob::start(
        workspace.window(), QCoreApplication::translate("Pictures", "Loading %n image(s)…", nullptr, count),
        [paths = found.images, room](const Progress& progress) -> Result<Imported> {
            return importSome(paths, room, progress);
        },
        [&workspace, loaded, others = found.others](const Imported& imported) {
            if (!imported.images.empty())
                loaded(imported.images);
            reportLeftOut(workspace, imported, others);
        });
}

} // namespace cubewright
