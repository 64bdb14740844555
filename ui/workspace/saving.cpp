#include "ui/workspace/saving.h"

#include "ui/jobs/visible_job.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QDir>

namespace cubewright {

QString titleOf(const Document& document)
{
    const QString& path = document.origin().path;
    return path.isEmpty() ? QCoreApplication::translate("FileActions", "Untitled")
                          : QFileInfo(path).completeBaseName();
}

void writeAsJob(Workspace& workspace, const QString& path, std::function<Result<void>(const Progress&)> write,
                const std::function<void()>& then)
{
    VisibleJob::start(
        workspace.window(),
        QCoreApplication::translate("FileActions", "Writing “%1”…").arg(QFileInfo(path).fileName()),
        std::move(write),
        [&workspace, path, then] {
            reportSaved(workspace, path);
            if (then)
                then();
        },
        VisibleJob::Kind::Writes);
}

void reportSaved(Workspace& workspace, const QString& path)
{
    workspace.showStatus(
        QCoreApplication::translate("FileActions", "Saved “%1”.").arg(QDir::toNativeSeparators(path)));
}

} // namespace cubewright
