#include "app/cli/batch.h"

#include "app/cli/console.h"

#include <QSemaphore>
#include <QThreadPool>
#include <map>
#include <mutex>

namespace cubewright::cli {

Status answerEachLine(int threads, const std::function<Result<QString>(const QString&)>& answer)
{
    // Reading waits for printing, so that a long input does not pile up in memory.
    QSemaphore room(256 * threads);
    std::mutex mutex;
    std::map<qint64, Result<QString>> waiting;
    qint64 printed = 0;
    Status status = Status::Done;
    const auto deliver = [&](qint64 number, const Result<QString>& result) {
        const std::scoped_lock lock(mutex);
        waiting.emplace(number, result);
        while (const auto next = waiting.extract(printed)) {
            const Result<QString>& line = next.mapped();
            printResult(line ? *line : "error: " + line.error().simplified());
            status = line ? status : Status::Failed;
            ++printed;
            room.release();
        }
    };

    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    qint64 count = 0;
    const Status reading = forEachInputLine([&](const QString& line) {
        room.acquire();
        pool.start([&, line, number = count++] {
            try {
                deliver(number, line.trimmed().isEmpty() ? QString() : answer(line));
            } catch (...) {
                // Before Qt adds a warning that is meant for programmers.
                std::terminate();
            }
        });
    });
    pool.waitForDone();
    return reading == Status::Done ? status : reading;
}

} // namespace cubewright::cli
