#include "ui/pictures/image_loading.h"

#include "ui/shell/task.h"
#include "ui/shell/workspace.h"

#include <QCoreApplication>
#include <QtConcurrentMap>

namespace cubewright {

void loadImages(Workspace& workspace, const QStringList& paths,
                const std::function<void(const std::vector<ImagePointer>&)>& loaded)
{
    if (paths.isEmpty())
        return;
    using Results = QList<Result<ImagePointer>>;
    const auto results = std::make_shared<Results>();
    const auto work = [paths, results](Task::Control& control) {
        control.total = static_cast<int>(paths.size());
        // Not the global pool: Qt scales images on that one, and the cube's pictures must not wait behind
        // this.
        QThreadPool pool;
        *results = QtConcurrent::blockingMapped<Results>(&pool, paths, [&control](const QString& path) {
            Result<ImagePointer> image =
                control.stop.stop_requested() ? Result<ImagePointer>() : importImage(path);
            ++control.done;
            return image;
        });
    };
    const auto count = static_cast<int>(paths.size());
    Task::start(workspace, QCoreApplication::translate("Pictures", "Loading %n image(s)…", nullptr, count),
                work, [&workspace, results, loaded] {
                    std::vector<ImagePointer> images;
                    QStringList errors;
                    for (const Result<ImagePointer>& result : std::as_const(*results))
                        result ? images.push_back(*result) : errors.push_back(result.error());
                    if (!images.empty())
                        loaded(images);
                    constexpr int shown = 5;
                    if (const int more = static_cast<int>(errors.size()) - shown; more > 0)
                        errors = errors.first(shown) << QCoreApplication::translate(
                                     "Pictures", "%n more could not be read.", nullptr, more);
                    if (!errors.isEmpty())
                        workspace.showError(errors.join("\n\n"));
                });
}

} // namespace cubewright
