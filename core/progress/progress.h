#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

namespace cubewright {

/// What long work is busy with, and how far it is.
struct ProgressReport {
    enum class Kind { Working, LoadingTables, BuildingTables, Shortening, RulingOutLength };

    Kind kind = Kind::Working;
    /// From 0 to 1, where that is known.
    std::optional<double> fraction;
    /// The number of moves, for RulingOutLength.
    int length = 0;
};

/// How long work reports to whoever asked for it, and learns that it should stop. Any thread may use it. The
/// default reports to nobody and never stops.
class Progress {
public:
    using Clock = std::chrono::steady_clock;
    /// Called on the working thread.
    using Listener = std::function<void(const ProgressReport&)>;

    Progress() = default;
    explicit Progress(std::stop_token stop, Listener listener = {})
        : m_stop(std::move(stop)), m_listener(std::move(listener))
    {
    }

    /// Whether a stop was requested, or the deadline has passed.
    bool isStopped() const { return m_stop.stop_requested() || (m_deadline && Clock::now() >= *m_deadline); }

    void report(const ProgressReport& report) const;

    /// Reports a fraction. False means that the work should give up.
    bool proceed(double fraction) const;

    /// The same, but it also stops at this time.
    Progress until(Clock::time_point deadline) const;

    /// For a step whose fractions from 0 to 1 are `from` to `to` of the whole.
    Progress part(double from, double to) const;

    /// For a step whose reports are all of this kind.
    Progress as(ProgressReport::Kind kind, int length = 0) const;

    /// Stops as this does, but reports to another listener, or to none.
    Progress reportingTo(Listener listener) const;

private:
    std::stop_token m_stop;
    Listener m_listener;
    std::optional<Clock::time_point> m_deadline;
};

} // namespace cubewright
