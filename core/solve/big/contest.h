#pragma once

#include "core/solve/big/attempt.h"
#include "core/solve/solver.h"

namespace cubewright::big {

/// Makes attempts at a request for as long as it allows, and keeps and reports the shortest solution.
class Contest {
public:
    using Method = std::function<std::optional<CubeSolution>(const Attempt&)>;

    /// Whether a method gives other solutions for other seeds.
    enum class Repeats { Differ, Agree };

    Contest(const CubeRequest& request, const Progress& progress) : m_request(request), m_progress(progress)
    {
    }

    /// Whether the request names a time or a length, rather than leaving the effort to the solver.
    bool isTimed() const { return m_request.time || m_request.maxLength; }

    /// Whether it was stopped, or has a solution that no further attempt is needed or likely to beat.
    bool isOver() const;

    void offer(std::optional<CubeSolution> solution);

    /// Shares the usual effort among some attempts. If timed, it makes ever more thorough ones instead, of
    /// which the first is never cut short.
    void run(const Method& method, int usualAttempts, Repeats repeats);

    void runQuickly(const Method& method);

    CubeResult verdict();

private:
    using Clock = std::chrono::steady_clock;

    void runAgainstClock(const Method& method, int usualAttempts, Repeats repeats);
    void attempt(const Method& method, double effort, const Progress& progress);
    /// Passes an attempt's progress on, once for each percent.
    Progress relay();
    int lengthOf(const CubeSolution& solution) const
    {
        return moveCount(m_request.state.size(), solution.moves);
    }

    const CubeRequest& m_request;

    const Progress& m_progress;
    std::uint64_t m_attempts = 0;
    int m_percentReported = -1;
    std::optional<CubeSolution> m_best;
};

} // namespace cubewright::big
