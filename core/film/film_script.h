#pragma once

#include "core/document/timeline.h"

#include <QStringList>
#include <cmath>

namespace cubewright {

/// What a film shows at each moment. At speed 1 it makes two turns a second, or goes round in ten seconds.
class FilmScript {
public:
    static constexpr double minSpeed = 0.1;
    static constexpr double maxSpeed = 20;

    struct Moment {
        /// Moments of one point have the same state.
        int point = 0;
        /// The twist that is under way, and the share of its time that has passed.
        std::optional<Twist> twist;
        float share = 0;
        /// Of the whole puzzle about its upright axis.
        float spinDegrees = 0;
    };

    /// From one point to a later one. A short scramble is played quickly; any other change of state is a cut.
    static FilmScript ofTimeline(const Timeline& timeline, int from, int to, double speed);
    static FilmScript ofTwists(const PuzzleState& start, std::span<const Twist> twists, double speed);
    /// One turn of the whole puzzle, which can be played in a loop.
    static FilmScript ofTurntable(const PuzzleState& state, double speed);

    double seconds() const { return m_seconds; }
    /// A moment to show as a still: part of the way through the first entry.
    double posterSeconds() const { return m_times.size() > 1 ? std::lerp(m_times[0], m_times[1], 0.3) : 0; }
    Moment at(double seconds) const;
    PuzzleState stateAt(int point) const { return m_timeline.stateAt(point); }

    /// A line of up to `count` moves around a moment, and the index of the one that is under way or -1.
    std::pair<QStringList, int> movesAt(const Moment& moment, int count) const;

private:
    explicit FilmScript(const PuzzleState& start) : m_timeline(start) {}
    void add(Entry entry, double seconds);

    /// Has no scrambles.
    Timeline m_timeline;
    /// When each of its entries begins, and when the last one ends.
    std::vector<double> m_times;
    double m_seconds = 0;
    bool m_spins = false;
};

} // namespace cubewright
