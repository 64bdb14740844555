#include "core/progress/progress.h"

#include <algorithm>
#include <cmath>

namespace cubewright {

void Progress::report(const ProgressReport& report) const
{
    if (m_listener)
        m_listener(report);
}

bool Progress::proceed(double fraction, ProgressReport::Kind kind) const
{
    report({kind, fraction});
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
    Progress result = *this;
    result.m_listener = [whole = *this, from, to](ProgressReport report) {
        if (report.fraction)
            report.fraction = std::lerp(from, to, *report.fraction);
        whole.report(report);
    };
    return result;
}

Progress Progress::silenced() const
{
    Progress result = *this;
    result.m_listener = {};
    return result;
}

} // namespace cubewright
