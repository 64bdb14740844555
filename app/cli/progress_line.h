#pragma once

#include "core/progress/progress.h"

#include <mutex>

namespace cubewright::cli {

/// Explains a wait on standard error: at most once a second, and once in each tenth of the work, however many
/// searches are going on.
class ProgressLine {
public:
    /// For a search that begins now.
    Progress begin();

private:
    void show(const ProgressReport& report);

    std::mutex m_mutex;
    Progress::Clock::time_point m_lastShown;
    int m_percentShown = -1;
};

} // namespace cubewright::cli
