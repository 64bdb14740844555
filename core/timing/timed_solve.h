#pragma once

#include "core/puzzle/shape.h"

#include <QDateTime>
#include <chrono>
#include <optional>

namespace cubewright {

using Milliseconds = std::chrono::milliseconds;

/// The result of a solve that was not finished. It is worse than any time.
inline constexpr Milliseconds unfinished = Milliseconds::max();

/// No time is longer, so that any number of them can be added up.
inline constexpr Milliseconds longestTime = std::chrono::days(1000);

enum class Penalty { None, PlusTwo, Unfinished };

/// How files write each penalty.
inline constexpr std::array penaltyKeys{"", "+2", "DNF"};

/// A series of solves of one puzzle.
struct Session {
    /// A shape's name, or that of an event that is not simulated, such as "clock".
    QString puzzle = QStringLiteral("3x3x3");
    /// Empty for the session that each puzzle has to begin with.
    QString name;

    /// How other programs are told of it.
    QString label() const { return name.isEmpty() ? puzzle : name; }

    bool operator==(const Session&) const = default;
    bool operator<(const Session& other) const
    {
        return std::tie(puzzle, name) < std::tie(other.puzzle, other.name);
    }
};

/// A solve as it is logged. Its moves are text, because another timer's may be in any notation.
struct TimedSolve {
    Session session;
    /// Invalid for a solve from a backup that has no dates.
    QDateTime date;
    /// Without the penalty.
    Milliseconds time{};
    Penalty penalty = Penalty::None;
    QString scramble;
    /// Empty for a real puzzle.
    QString turns;
    /// For each turn, the clock when it was made: negative during inspection. Empty if that is not known.
    std::vector<Milliseconds> turnTimes;
    QString note;
    /// These two come from csTimer: the clock at the end of each phase but the last, and its name for the
    /// kind of scramble.
    std::vector<Milliseconds> splits;
    QString event;

    Milliseconds result() const;
    bool operator==(const TimedSolve&) const = default;
};

using Solves = std::vector<TimedSolve>;

/// The turns of a solve, ready to be made again.
struct Recording {
    ShapePointer shape;
    Twists scramble;
    Twists turns;
    /// One for each turn, or none.
    std::vector<Milliseconds> times;
};

/// Nothing for a solve without turns, or with moves that cannot be read or made.
std::optional<Recording> recordingOf(const TimedSolve& solve);

/// "8.25", "1:02.50", "1:00:02.50" or "DNF". Hundredths are cut off, as in competitions.
QString timeText(Milliseconds time);

/// The result, with a + after it if that includes two seconds.
QString resultText(const TimedSolve& solve);

/// Reads "12.34", "1:02.5", "1234" (hundredths, from three digits on), "12.34+2", "14.34+", "DNF" and
/// "DNF(12.34)". Only the time and the penalty are set.
std::optional<TimedSolve> solveTyped(const QString& text);

} // namespace cubewright
