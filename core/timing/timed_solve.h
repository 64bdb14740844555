#pragma once

#include "core/puzzle/cube_shape.h"

#include <QDateTime>
#include <chrono>
#include <optional>

namespace cubewright {

using Milliseconds = std::chrono::milliseconds;

/// The result of a solve that was not finished. It is worse than any time.
inline constexpr Milliseconds unfinished = Milliseconds::max();

enum class Penalty { None, PlusTwo, Unfinished };

struct TimedSolve {
    ShapePointer shape = cubeShape(3);
    QDateTime date;
    /// From the first turn, without the penalty.
    Milliseconds time{};
    Penalty penalty = Penalty::None;
    Twists scramble;
    Twists turns;

    Milliseconds result() const;
};

/// The mean without the best and the worst 5%, rounded up. Unfinished if such a solve is left in it. As in
/// competitions, each time is cut to hundredths, and their mean is rounded to the nearest hundredth.
Milliseconds averageOf(std::span<const TimedSolve> solves);

/// The average of each run of `count` solves: entry n is of those from n on.
std::vector<Milliseconds> runningAverages(std::span<const TimedSolve> solves, std::size_t count);

/// "8.25", "1:02.50" or "DNF". Hundredths are cut off, as in competitions.
QString timeText(Milliseconds time);

/// One try at a scramble. Times count from the start of inspection.
class Attempt {
public:
    static constexpr Milliseconds inspection{15'000};
    static constexpr Milliseconds grace{2'000};

    Attempt(const PuzzleShape& shape, Twists scramble);

    /// Turning the whole puzzle belongs to inspection; any other turn starts the clock.
    void turn(Twist twist, Milliseconds now);

    bool isInspecting() const { return !m_started; }
    /// Whether inspection has gone on for so long that the solve is unfinished.
    bool isOverdue(Milliseconds now) const { return m_started.value_or(now) >= inspection + grace; }
    Milliseconds clock(Milliseconds now) const { return now - m_started.value_or(now); }

    TimedSolve finish(bool solved, Milliseconds now) const;

private:
    TimedSolve m_solve;
    std::optional<Milliseconds> m_started;
};

} // namespace cubewright
