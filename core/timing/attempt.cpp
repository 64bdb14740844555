#include "core/timing/attempt.h"

namespace cubewright {

using namespace std::chrono_literals;

Penalty penaltyAfter(Milliseconds inspection)
{
    return inspection < inspectionTime        ? Penalty::None
           : inspection < inspectionTime + 2s ? Penalty::PlusTwo
                                              : Penalty::Unfinished;
}

VirtualAttempt::VirtualAttempt(const PuzzleShape& shape, Twists scramble, bool limitsInspection)
    : m_recording{shape.shared_from_this(), std::move(scramble)}, m_limitsInspection(limitsInspection)
{
}

void VirtualAttempt::turn(Twist twist, Milliseconds now)
{
    now = m_recording.times.empty() ? now : std::max(now, m_recording.times.back());
    m_recording.turns.push_back(twist);
    m_recording.times.push_back(now);
    if (!m_started && !m_recording.shape->isRotation(twist))
        m_started = now;
}

Penalty VirtualAttempt::penalty(Milliseconds now) const
{
    return m_limitsInspection ? penaltyAfter(m_started.value_or(now)) : Penalty::None;
}

TimedSolve VirtualAttempt::finish(bool solved, Milliseconds now) const
{
    const PuzzleShape& shape = *m_recording.shape;
    TimedSolve solve{.session = {shape.name},
                     .time = std::max(clock(now), 0ms),
                     .penalty = solved ? penalty(now) : Penalty::Unfinished,
                     .scramble = shape.format(m_recording.scramble),
                     .turns = shape.format(m_recording.turns),
                     .turnTimes = m_recording.times};
    for (Milliseconds& time : solve.turnTimes)
        time -= m_started.value_or(now);
    return solve;
}

void Stopwatch::press(Milliseconds now)
{
    Q_ASSERT(m_phase != Phase::Running);
    m_pressed = m_pressed.value_or(now);
}

void Stopwatch::release(Milliseconds now)
{
    const bool isReady = hold(now) == Hold::Ready;
    m_pressed.reset();
    if (!isReady)
        return;
    m_penalty = m_phase == Phase::Inspecting ? penaltyAfter(elapsed(now)) : Penalty::None;
    m_phase = m_phase == Phase::Idle && m_inspects ? Phase::Inspecting : Phase::Running;
    m_began = now;
}

TimedSolve Stopwatch::stop(Milliseconds now)
{
    Q_ASSERT(m_phase == Phase::Running);
    m_phase = Phase::Idle;
    return {.time = elapsed(now), .penalty = m_penalty};
}

void Stopwatch::abandon()
{
    m_phase = Phase::Idle;
    m_pressed.reset();
}

Stopwatch::Hold Stopwatch::hold(Milliseconds now) const
{
    if (!m_pressed)
        return Hold::None;
    return (m_phase == Phase::Idle && m_inspects) || now - *m_pressed >= leastHold ? Hold::Ready
                                                                                   : Hold::TooShort;
}

} // namespace cubewright
