#include "core/timing/timed_solve.h"

#include <algorithm>
#include <numeric>

namespace cubewright {

using namespace std::chrono_literals;

Milliseconds TimedSolve::result() const
{
    return penalty == Penalty::Unfinished ? unfinished : time + (penalty == Penalty::PlusTwo ? 2s : 0s);
}

Milliseconds averageOf(std::span<const TimedSolve> solves)
{
    std::vector<Milliseconds> results;
    std::ranges::transform(solves, std::back_inserter(results), &TimedSolve::result);
    std::ranges::sort(results);
    const std::size_t dropped = (results.size() + 19) / 20;
    const auto kept = std::span(results).subspan(dropped, results.size() - 2 * dropped);
    if (kept.back() == unfinished)
        return unfinished;
    const auto hundredths = std::transform_reduce(kept.begin(), kept.end(), Milliseconds::rep{}, std::plus(),
                                                  [](Milliseconds time) { return time / 10ms; });
    return (2 * hundredths + std::ssize(kept)) / (2 * std::ssize(kept)) * 10ms;
}

std::vector<Milliseconds> runningAverages(std::span<const TimedSolve> solves, std::size_t count)
{
    std::vector<Milliseconds> averages;
    for (std::size_t first = 0; first + count <= solves.size(); ++first)
        averages.push_back(averageOf(solves.subspan(first, count)));
    return averages;
}

QString timeText(Milliseconds time)
{
    if (time == unfinished)
        return "DNF";
    const auto twoDigits = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const QString seconds = time < 1min ? QString::number(time / 1s)
                                        : QString::number(time / 1min) + ':' + twoDigits(time % 1min / 1s);
    return seconds + '.' + twoDigits(time % 1s / 10ms);
}

Attempt::Attempt(const PuzzleShape& shape, Twists scramble)
    : m_solve{.shape = shape.shared_from_this(),
              .date = QDateTime::currentDateTimeUtc(),
              .scramble = std::move(scramble)}
{
}

void Attempt::turn(Twist twist, Milliseconds now)
{
    m_solve.turns.push_back(twist);
    if (!m_started && !m_solve.shape->isRotation(twist))
        m_started = now;
}

TimedSolve Attempt::finish(bool solved, Milliseconds now) const
{
    TimedSolve solve = m_solve;
    solve.time = clock(now);
    if (!solved || isOverdue(now))
        solve.penalty = Penalty::Unfinished;
    else if (m_started >= inspection)
        solve.penalty = Penalty::PlusTwo;
    return solve;
}

} // namespace cubewright
