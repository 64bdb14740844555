#include "ui/pictures/image_loading.h"

#include "ui/jobs/visible_job.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QtConcurrentMap>

namespace cubewright {

void loadImages(Workspace& workspace, const QStringList& paths,
                const std::function<void(const std::vector<ImagePointer>&)>& loaded)
{
    if (paths.isEmpty())
        return;
    using Results = QList<Result<ImagePointer>>;

    const auto work = [paths](const Progress& progress) -> Result<Results> {
        std::atomic<double> done = 0;
        // Not the global pool: Qt scales images on that one, and the cube's pictures must not wait behind
        // this.
        QThreadPool pool;
        return QtConcurrent::blockingMapped<Results>(&pool, paths, [&](const QString& path) {
            return progress.proceed(done.fetch_add(1) / static_cast<double>(paths.size())) ? importImage(path)
                                                                                           : cancelled();
        });
    };
    const auto count = static_cast<int>(paths.size());
    VisibleJob::start(workspace.window(),
                      QCoreApplication::translate("Pictures", "Loading %n image(s)…", nullptr, count), work,
                      [&workspace, loaded](const Results& results) {
                          std::vector<ImagePointer> images;
                          QStringList errors;
                          for (const Result<ImagePointer>& result : results)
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
