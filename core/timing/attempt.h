#pragma once

#include "core/timing/timed_solve.h"

namespace cubewright {

inline constexpr Milliseconds inspectionTime{15'000};

/// What inspection of this length costs, by article A4d of the WCA Regulations.
Penalty penaltyAfter(Milliseconds inspection);

/// One try at a scramble on the virtual puzzle. Times count from when the scramble was shown.
class VirtualAttempt {
public:
    /// Without `limitsInspection`, one may look for any length of time.
    VirtualAttempt(const PuzzleShape& shape, Twists scramble, bool limitsInspection);

    /// Turning the whole puzzle belongs to inspection; any other turn starts the clock.
    void turn(Twist twist, Milliseconds now);

    bool isInspecting() const { return !m_started; }
    bool limitsInspection() const { return m_limitsInspection; }
    /// What inspection has cost so far.
    Penalty penalty(Milliseconds now) const;
    Milliseconds clock(Milliseconds now) const { return now - m_started.value_or(now); }

    TimedSolve finish(bool solved, Milliseconds now) const;

private:
    Recording m_recording;
    bool m_limitsInspection;
    std::optional<Milliseconds> m_started;
};

/// Times a real puzzle with one key: hold it, release it to start, and press any to stop. Each call is given
/// the time of its event.
class Stopwatch {
public:
    enum class Phase { Idle, Inspecting, Running };
    enum class Hold { None, TooShort, Ready };

    /// A brush against the key starts nothing.
    static constexpr Milliseconds leastHold{300};

    /// With inspection, a first tap of the key begins that.
    void setInspects(bool inspects) { m_inspects = inspects; }

    void press(Milliseconds now);
    void release(Milliseconds now);
    /// The key is no longer held, though its release was not seen.
    void letGo() { m_pressed.reset(); }
    /// For while it runs. Only the time and the penalty are set.
    TimedSolve stop(Milliseconds now);
    void abandon();

    Phase phase() const { return m_phase; }
    Hold hold(Milliseconds now) const;
    /// Since inspection or the solve began.
    Milliseconds elapsed(Milliseconds now) const { return std::max(now - m_began, Milliseconds()); }

private:
    bool m_inspects = false;
    Phase m_phase = Phase::Idle;
    std::optional<Milliseconds> m_pressed;
    Milliseconds m_began{};
    Penalty m_penalty = Penalty::None;
};

} // namespace cubewright
