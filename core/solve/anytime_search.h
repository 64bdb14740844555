#pragma once

#include "core/solve/restart.h"
#include "core/solve/solver.h"

namespace cubewright {

/// Whether an algorithm gives other solutions for other seeds.
enum class Repeats { Differ, Agree };

/// Restarts an algorithm for as long as a request's budget lasts, and keeps and reports the shortest
/// solution.
template <typename State, typename Turn>
class AnytimeSearch {
public:
    using Request = BasicRequest<State, Turn>;
    using Answer = BasicSolution<Turn>;
    /// Its answer tells the nodes that this restart visited. Empty if it was stopped.
    using Algorithm = std::function<std::optional<Answer>(const Restart&)>;

    AnytimeSearch(const BasicRequest<State, Turn>& request, const Progress& progress)
        : m_request(request), m_progress(progress)
    {
    }

    /// Whether the request names a time, a number of nodes or a length, rather than leaving the effort to the
    /// solver.
    bool hasBudget() const { return m_request.time || m_request.nodeBudget || m_request.maxLength; }

    /// Whether it was stopped, or has a solution that no further restart is needed or likely to beat.
    bool isOver() const;

    void offer(std::optional<Answer> solution);

    /// Shares the usual effort among some restarts. With a budget, it makes ever more thorough ones instead,
    /// of which the first is never cut short.
    void run(const Algorithm& algorithm, int usualRestarts, Repeats repeats);

    void runQuickly(const Algorithm& algorithm);

    /// The shortest solution, with the nodes of all restarts.
    std::expected<Answer, SolveFault> result();

private:
    using Clock = std::chrono::steady_clock;

    void runWithinBudget(const Algorithm& algorithm, int usualRestarts, Repeats repeats);
    void restart(const Algorithm& algorithm, double effort, const Progress& progress);
    /// Passes a restart's progress on, once for each percent.
    Progress relay();
    int lengthOf(const Answer& solution) const;

    const Request& m_request;
    const Progress& m_progress;
    std::uint64_t m_restarts = 0;
    NodeCount m_nodes = 0;
    int m_percentReported = -1;
    std::optional<Answer> m_best;
};

} // namespace cubewright
