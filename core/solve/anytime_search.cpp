#include "core/solve/anytime_search.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace cubewright {
namespace {

constexpr double quickEffort = 1.0 / 16;

} // namespace

template <typename State, typename Turn>
bool AnytimeSearch<State, Turn>::isOver() const
{
    const int shortEnough = m_request.maxLength.value_or(m_request.time || m_request.nodeBudget ? 3 : 20);
    return m_progress.isStopped() || (m_best && lengthOf(*m_best) <= shortEnough);
}

template <typename State, typename Turn>
void AnytimeSearch<State, Turn>::offer(std::optional<Answer> solution)
{
    m_nodes += solution ? solution->nodes : 0;
    if (!solution || (m_best && lengthOf(*solution) >= lengthOf(*m_best)))
        return;
    m_best = std::move(solution);
    if (m_request.onShorter)
        m_request.onShorter(*m_best);
}

template <typename State, typename Turn>
void AnytimeSearch<State, Turn>::run(const Algorithm& algorithm, int usualRestarts, Repeats repeats)
{
    if (hasBudget())
        return runWithinBudget(algorithm, usualRestarts, repeats);
    const double effort = 1.0 / usualRestarts;
    for (int made = 0; made < usualRestarts; ++made)
        restart(algorithm, effort, relay().part(made * effort, (made + 1) * effort));
}

template <typename State, typename Turn>
void AnytimeSearch<State, Turn>::runQuickly(const Algorithm& algorithm)
{
    restart(algorithm, quickEffort, m_progress.reportingTo({}));
}

template <typename State, typename Turn>
void AnytimeSearch<State, Turn>::runWithinBudget(const Algorithm& algorithm, int usualRestarts,
                                                 Repeats repeats)
{
    const double mostEffort = 32.0 / usualRestarts;
    std::optional<Clock::time_point> deadline;
    if (m_request.time || !m_request.nodeBudget)
        deadline = Clock::now() + m_request.time.value_or(std::chrono::minutes(1));
    const Progress quiet = (deadline ? m_progress.until(*deadline) : m_progress).reportingTo({});
    double effort = quickEffort;
    for (int made = 0; !isOver(); ++made) {
        const auto start = Clock::now();
        const NodeCount nodesBefore = m_nodes;
        restart(algorithm, effort, made == 0 ? relay() : quiet);
        const auto end = Clock::now();

        // How many more restarts like that one the budget would pay for.
        double left = std::numeric_limits<double>::infinity();
        if (deadline)
            left = std::chrono::duration<double>(*deadline - end) / std::max(end - start, Clock::duration(1));
        if (const std::optional<NodeCount> budget = m_request.nodeBudget) {
            if (m_nodes >= *budget || m_nodes == nodesBefore)
                return;
            left = std::min(left, static_cast<double>(*budget - m_nodes) /
                                      static_cast<double>(m_nodes - nodesBefore));
        }
        const double affordable = 0.8 * effort * left;
        const double growth = (made + 1) % usualRestarts == 0 ? 4 : 1;
        const double next = std::clamp(std::min(growth * effort, affordable), quickEffort, mostEffort);
        if (left <= 0 || (repeats == Repeats::Agree && next <= effort))
            return;
        effort = next;
    }
}

template <typename State, typename Turn>
void AnytimeSearch<State, Turn>::restart(const Algorithm& algorithm, double effort, const Progress& progress)
{
    if (!isOver())
        offer(algorithm({effort, progress, m_restarts++}));
}

template <typename State, typename Turn>
Progress AnytimeSearch<State, Turn>::relay()
{
    return m_progress.reportingTo([this](const ProgressReport& report) {
        const auto percent = static_cast<int>(100 * report.fraction.value_or(0));
        if (std::exchange(m_percentReported, percent) != percent)
            m_progress.report({m_best ? ProgressReport::Kind::Shortening : report.kind, report.fraction});
    });
}

template <typename State, typename Turn>
auto AnytimeSearch<State, Turn>::result() -> std::expected<Answer, SolveFault>
{
    if (!m_best)
        return unsolved(SolveFault::Kind::Stopped);
    m_best->nodes = m_nodes;
    return *std::move(m_best);
}

template <typename State, typename Turn>
int AnytimeSearch<State, Turn>::lengthOf(const Answer& solution) const
{
    if constexpr (std::is_same_v<Turn, Move>)
        return moveCount(m_request.state.size(), solution.moves);
    else
        return m_request.state.shape().moveCount(solution.moves);
}

template class AnytimeSearch<CubeState, Move>;
template class AnytimeSearch<PuzzleState, Twist>;

} // namespace cubewright
