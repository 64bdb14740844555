#include "core/solve/parallel.h"

#include <QScopeGuard>
#include <QThread>
#include <algorithm>
#include <atomic>
#include <future>
#include <semaphore>
#include <vector>

namespace cubewright {

// Not Qt's pool, because the thread sanitizer cannot see its locks and so could not check the solvers.
void parallelFor(int count, int threads, const std::function<void(int)>& work)
{
    // Each cube of a batch asks for every core, and together they get no more helpers than that.
    static std::counting_semaphore<> spare(QThread::idealThreadCount());
    std::atomic next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    for (int helper = 1; helper < std::min(threads, count) && spare.try_acquire(); ++helper) {
        helpers.push_back(std::async(std::launch::async, [&] {
            const QScopeGuard giveBack([] { spare.release(); });
            drain();
        }));
    }
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace cubewright
