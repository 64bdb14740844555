#include "core/solve/parallel.h"

#include <QtConcurrentRun>
#include <atomic>
#include <vector>

namespace cubewright {

void parallelFor(int count, int threads, const std::function<void(int)>& work)
{
    std::atomic next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<QFuture<void>> helpers;
    for (int helper = 1; helper < std::min(threads, count); ++helper)
        helpers.push_back(QtConcurrent::run(drain));
    drain();
    for (QFuture<void>& helper : helpers)
        helper.waitForFinished();
}

} // namespace cubewright
