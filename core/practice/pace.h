#pragma once

#include <chrono>
#include <span>

namespace cubewright {

/// How some turns of a timed solve went.
struct Pace {
    using Milliseconds = std::chrono::milliseconds;

    /// A longer wait before a turn is a pause.
    static constexpr Milliseconds longestFlow{500};

    /// `times` are those of all of the solve's turns, from its start. The stretch runs from the turn before
    /// its first to its last.
    static Pace of(std::span<const Milliseconds> times, std::size_t first, std::size_t count)
    {
        Pace pace;
        for (std::size_t index = first; index < first + count; ++index) {
            const Milliseconds wait = times[index] - (index == 0 ? Milliseconds() : times[index - 1]);
            pace.time += wait;
            pace.paused += wait > longestFlow ? wait : Milliseconds();
        }
        return pace;
    }

    double turnsPerSecond(int turns) const
    {
        return time.count() > 0 ? turns / std::chrono::duration<double>(time).count() : 0;
    }

    Milliseconds time{};
    Milliseconds paused{};
};

} // namespace cubewright
