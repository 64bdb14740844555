#pragma once

#include "core/timing/timed_solve.h"

namespace cubewright {

/// The mean of up to three results, and of more without the best and the worst 5%, rounded up. Unfinished if
/// such a solve is left in it. As in competitions, each time is cut to hundredths, and their mean is rounded
/// to the nearest hundredth.
Milliseconds averageOf(std::span<const Milliseconds> results);

/// The figures of a session, kept up to date solve by solve.
class Statistics {
public:
    /// How many solves each kind of figure is of: single, mo3, ao5 and so on.
    static constexpr std::array<std::size_t, 6> lengths{1, 3, 5, 12, 50, 100};

    /// How many results fall into each of some equal steps.
    struct Histogram {
        Milliseconds first{};
        Milliseconds step{};
        std::vector<int> counts;
    };

    /// Catches up with solves that are as they were before index `first`.
    void update(std::span<const TimedSolve> solves, std::size_t first = 0);

    std::size_t count() const { return m_runs[0].size(); }
    std::size_t finishedCount() const;
    /// Of the solves that were finished.
    std::optional<Milliseconds> mean() const;

    /// The figure of each run of solves, for an index into `lengths`: entry n is of those from n on.
    std::span<const Milliseconds> runs(std::size_t kind) const { return m_runs[kind]; }
    /// The figure of the run that ends with a solve.
    std::optional<Milliseconds> endingAt(std::size_t kind, std::size_t solve) const;
    std::optional<Milliseconds> latest(std::size_t kind) const;
    std::optional<Milliseconds> best(std::size_t kind) const;
    /// The last solve of the best run.
    std::optional<std::size_t> endOfBest(std::size_t kind) const;

    /// In round steps. The fastest and the slowest hundredth count towards the steps at the ends.
    Histogram histogram() const;

private:
    std::array<std::vector<Milliseconds>, lengths.size()> m_runs;
};

} // namespace cubewright
