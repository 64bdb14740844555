#include "core/progress/progress.h"

#include <algorithm>
#include <cmath>

namespace cubewright {

void Progress::report(const ProgressReport& report) const
{
    if (m_listener)
        m_listener(report);
}

bool Progress::proceed(double fraction) const
{
    report({.fraction = fraction});
    return !isStopped();
}

Progress Progress::until(Clock::time_point deadline) const
{
    Progress result = *this;
    result.m_deadline = std::min(m_deadline.value_or(deadline), deadline);
    return result;
}

Progress Progress::part(double from, double to) const
{
    return reportingTo([whole = *this, from, to](ProgressReport report) {
        if (report.fraction)
            report.fraction = std::lerp(from, to, *report.fraction);
        whole.report(report);
    });
}

Progress Progress::as(ProgressReport::Kind kind, int length) const
{
    return reportingTo([whole = *this, kind, length](const ProgressReport& report) {
        whole.report({kind, report.fraction, length});
    });
}

Progress Progress::reportingTo(Listener listener) const
{
    Progress result = *this;
    result.m_listener = std::move(listener);
    return result;
}

} // namespace cubewright
