#include "core/solve/contest.h"

#include <algorithm>
#include <utility>

namespace cubewright {
namespace {

constexpr double quickEffort = 1.0 / 16;

} // namespace

template <typename State, typename Turn>
bool Contest<State, Turn>::isOver() const
{
    const int shortEnough = m_request.maxLength.value_or(m_request.time ? 3 : 20);
    return m_progress.isStopped() || (m_best && lengthOf(*m_best) <= shortEnough);
}

template <typename State, typename Turn>
void Contest<State, Turn>::offer(std::optional<Answer> solution)
{
    if (!solution || (m_best && lengthOf(*solution) >= lengthOf(*m_best)))
        return;
    m_best = std::move(solution);
    if (m_request.onShorter)
        m_request.onShorter(*m_best);
}

template <typename State, typename Turn>
void Contest<State, Turn>::run(const Method& method, int usualAttempts, Repeats repeats)
{
    if (isTimed())
        return runAgainstClock(method, usualAttempts, repeats);
    const double effort = 1.0 / usualAttempts;
    for (int made = 0; made < usualAttempts; ++made)
        attempt(method, effort, relay().part(made * effort, (made + 1) * effort));
}

template <typename State, typename Turn>
void Contest<State, Turn>::runQuickly(const Method& method)
{
    attempt(method, quickEffort, m_progress.reportingTo({}));
}

template <typename State, typename Turn>
void Contest<State, Turn>::runAgainstClock(const Method& method, int usualAttempts, Repeats repeats)
{
    const double mostEffort = 32.0 / usualAttempts;
    const auto deadline = Clock::now() + m_request.time.value_or(std::chrono::minutes(1));
    double effort = quickEffort;
    for (int made = 0; !isOver(); ++made) {
        const auto start = Clock::now();
        attempt(method, effort, made == 0 ? relay() : m_progress.reportingTo({}).until(deadline));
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

template <typename State, typename Turn>
void Contest<State, Turn>::attempt(const Method& method, double effort, const Progress& progress)
{
    if (!isOver())
        offer(method({effort, progress, m_attempts++}));
}

template <typename State, typename Turn>
Progress Contest<State, Turn>::relay()
{
    return m_progress.reportingTo([this](const ProgressReport& report) {
        const auto percent = static_cast<int>(100 * report.fraction.value_or(0));
        if (std::exchange(m_percentReported, percent) != percent)
            m_progress.report({m_best ? ProgressReport::Kind::Shortening : report.kind, report.fraction});
    });
}

template <typename State, typename Turn>
auto Contest<State, Turn>::verdict() -> std::expected<Answer, SolveFault>
{
    if (!m_best)
        return unsolved(SolveFault::Kind::Stopped);
    return *std::move(m_best);
}

template <typename State, typename Turn>
int Contest<State, Turn>::lengthOf(const Answer& solution) const
{
    if constexpr (std::is_same_v<Turn, Move>)
        return moveCount(m_request.state.size(), solution.moves);
    else
        return m_request.state.shape().moveCount(solution.moves);
}

template class Contest<CubeState, Move>;
template class Contest<PuzzleState, Twist>;

} // namespace cubewright
