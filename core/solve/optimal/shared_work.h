#pragma once

#include "core/progress/progress.h"
#include "core/solve/parallel.h"

#include <atomic>
#include <optional>
#include <thread>

namespace cubewright::optimal {

/// Numbered jobs that several threads take in turn, while the thread that made them reports progress.
class SharedWork {
public:
    SharedWork(std::size_t count, const Progress& progress) : m_count(count), m_progress(progress) {}

    /// Runs a worker on each thread, and says whether all jobs were done.
    bool run(int threads, const std::function<void()>& worker)
    {
        parallelFor(threads, threads, [&](int) { worker(); });
        return !m_abandoned;
    }

    std::optional<std::size_t> take()
    {
        const std::size_t job = m_next++;
        return job < m_count && goesOn() ? std::optional(job) : std::nullopt;
    }

    /// For a worker to ask every so often during a long job.
    bool goesOn()
    {
        const double share =
            static_cast<double>(std::min<std::size_t>(m_next, m_count)) / static_cast<double>(m_count);
        if (std::this_thread::get_id() == m_owner && !m_progress.proceed(share))
            abandon();
        return !m_abandoned;
    }

    void abandon() { m_abandoned = true; }

private:
    std::size_t m_count;
    const Progress& m_progress;
    std::thread::id m_owner = std::this_thread::get_id();
    std::atomic<std::size_t> m_next = 0;
    std::atomic<bool> m_abandoned = false;
};

} // namespace cubewright::optimal
