#include "app/cli/progress_line.h"

#include "app/cli/console.h"
#include "core/solve/solver_messages.h"

#include <QCoreApplication>

namespace cubewright::cli {

using namespace std::chrono_literals;

Progress ProgressLine::begin()
{
    return Progress({}, [this, start = Progress::Clock::now()](const ProgressReport& report) {
        // Only a wait that is noticed is explained.
        if (report.fraction && Progress::Clock::now() - start > 2s)
            show(report);
    });
}

void ProgressLine::show(const ProgressReport& report)
{
    const int percent = static_cast<int>(*report.fraction * 10) * 10;
    const std::scoped_lock lock(m_mutex);
    if (Progress::Clock::now() - m_lastShown < 1s || std::exchange(m_percentShown, percent) == percent)
        return;
    m_lastShown = Progress::Clock::now();
    printMessage(
        QCoreApplication::translate("Cli", "%1: %2%").arg(describe(report), QString::number(percent)));
}

} // namespace cubewright::cli
