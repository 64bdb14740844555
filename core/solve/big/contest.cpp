#include "core/solve/big/contest.h"

#include "core/solve/solver_messages.h"

#include <QCoreApplication>
#include <algorithm>
#include <utility>

namespace cubewright::big {
namespace {

constexpr double quickEffort = 1.0 / 16;

} // namespace

bool Contest::isOver() const
{
    const int shortEnough = m_request.maxLength.value_or(m_request.time ? 3 : 20);
    return m_stop.stop_requested() || (m_best && lengthOf(*m_best) <= shortEnough);
}

void Contest::offer(std::optional<Solution> solution)
{
    if (!solution || (m_best && lengthOf(*solution) >= lengthOf(*m_best)))
        return;
    m_best = std::move(solution);
    if (m_progress)
        m_progress({activity(), {}, m_best});
}

void Contest::run(const Method& method, int usualAttempts, Repeats repeats)
{
    if (isTimed())
        return runAgainstClock(method, usualAttempts, repeats);
    const double effort = 1.0 / usualAttempts;
    for (int made = 0; made < usualAttempts; ++made) {
        attempt(method, effort, [&](double done) {
            report((made + done) * effort);
            return true;
        });
    }
}

void Contest::runQuickly(const Method& method)
{
    attempt(method, quickEffort, [](double) { return true; });
}

void Contest::runAgainstClock(const Method& method, int usualAttempts, Repeats repeats)
{
    const double mostEffort = 32.0 / usualAttempts;
    const auto deadline = Clock::now() + m_request.time.value_or(std::chrono::minutes(1));
    double effort = quickEffort;
    for (int made = 0; !isOver(); ++made) {
        const bool first = made == 0;
        const auto start = Clock::now();
        attempt(method, effort, [&](double done) {
            if (first)
                report(done);
            return first || Clock::now() < deadline;
        });
        const auto end = Clock::now();
        const double affordable =
            0.8 * effort * (std::chrono::duration<double>(deadline - end) / (end - start));
        const double growth = (made + 1) % usualAttempts == 0 ? 4 : 1;
        const double next = std::clamp(std::min(growth * effort, affordable), quickEffort, mostEffort);
        if (end >= deadline || (repeats == Repeats::Agree && next <= effort))
            return;
        effort = next;
    }
}

void Contest::attempt(const Method& method, double effort, const std::function<bool(double)>& proceed)
{
    if (!isOver()) {
        offer(method({effort, m_stop, [&](double done) { return proceed(done) && !m_stop.stop_requested(); },
                      m_attempts++}));
    }
}

void Contest::report(double fraction)
{
    const auto percent = static_cast<int>(100 * fraction);
    if (m_progress && std::exchange(m_percentReported, percent) != percent)
        m_progress({activity(), fraction});
}

QString Contest::activity() const
{
    return m_best ? shorteningMessage() : QCoreApplication::translate("Solver", "Looking for a solution");
}

Result<Solution> Contest::verdict()
{
    if (!m_best)
        return failure(stoppedMessage());
    return *std::move(m_best);
}

} // namespace cubewright::big
