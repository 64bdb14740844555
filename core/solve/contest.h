#pragma once

#include "core/solve/attempt.h"
#include "core/solve/solver.h"

namespace cubewright {

/// Whether a method gives other solutions for other seeds.
enum class Repeats { Differ, Agree };

/// Makes attempts at a request for as long as it allows, and keeps and reports the shortest solution.
template <typename State, typename Turn>
class Contest {
public:
    using Request = BasicRequest<State, Turn>;
    using Answer = BasicSolution<Turn>;
    using Method = std::function<std::optional<Answer>(const Attempt&)>;

    Contest(const BasicRequest<State, Turn>& request, const Progress& progress)
        : m_request(request), m_progress(progress)
    {
    }

    /// Whether the request names a time or a length, rather than leaving the effort to the solver.
    bool isTimed() const { return m_request.time || m_request.maxLength; }

    /// Whether it was stopped, or has a solution that no further attempt is needed or likely to beat.
    bool isOver() const;

    void offer(std::optional<Answer> solution);

    /// Shares the usual effort among some attempts. If timed, it makes ever more thorough ones instead, of
    /// which the first is never cut short.
    void run(const Method& method, int usualAttempts, Repeats repeats);

    void runQuickly(const Method& method);

    std::expected<Answer, SolveFault> verdict();

private:
    using Clock = std::chrono::steady_clock;

    void runAgainstClock(const Method& method, int usualAttempts, Repeats repeats);
    void attempt(const Method& method, double effort, const Progress& progress);
    /// Passes an attempt's progress on, once for each percent.
    Progress relay();
    int lengthOf(const Answer& solution) const;

    const Request& m_request;
    const Progress& m_progress;
    std::uint64_t m_attempts = 0;
    int m_percentReported = -1;
    std::optional<Answer> m_best;
};

} // namespace cubewright
