#include "core/film/film_script.h"

#include <algorithm>

namespace cubewright {
namespace {

constexpr double openingSeconds = 0.6;
constexpr double closingSeconds = 1.4;
constexpr double turnSeconds = 0.5;
constexpr double cutSeconds = 0.8;
constexpr std::size_t longestPlayedScramble = 60;

} // namespace

FilmScript FilmScript::ofTimeline(const Timeline& timeline, int from, int to, double speed)
{
    Q_ASSERT(0 <= from && from <= to && to <= timeline.length() && speed > 0);
    FilmScript script(timeline.stateAt(from));
    script.m_times = {openingSeconds};
    for (int index = from; index < to; ++index) {
        const Entry& entry = timeline.entry(index);
        if (std::holds_alternative<Heading>(entry))
            continue;
        const auto* scramble = std::get_if<Scramble>(&entry);
        if (!scramble) {
            script.add(entry, (std::holds_alternative<Twist>(entry) ? turnSeconds : cutSeconds) / speed);
        } else if (scramble->twists.size() > longestPlayedScramble) {
            script.add(SetState{timeline.stateAt(index + 1)}, cutSeconds / speed);
        } else {
            script.add(Reset(), 0);
            for (const Twist twist : scramble->twists)
                script.add(twist, turnSeconds / 3 / speed);
            script.add(SetState{timeline.stateAt(index + 1)}, cutSeconds / speed);
        }
    }
    script.m_seconds = script.m_times.back() + closingSeconds;
    return script;
}

FilmScript FilmScript::ofTwists(const PuzzleState& start, std::span<const Twist> twists, double speed)
{
    Timeline timeline(start);
    for (const Twist twist : twists)
        timeline.append(twist);
    return ofTimeline(timeline, 0, timeline.length(), speed);
}

FilmScript FilmScript::ofTurntable(const PuzzleState& state, double speed)
{
    FilmScript script(state);
    script.m_times = {0};
    script.m_seconds = 10 / speed;
    script.m_spins = true;
    return script;
}

void FilmScript::add(Entry entry, double seconds)
{
    m_timeline.append(std::move(entry));
    m_times.push_back(m_times.back() + seconds);
}

FilmScript::Moment FilmScript::at(double seconds) const
{
    const int index = static_cast<int>(std::ranges::upper_bound(m_times, seconds) - m_times.begin()) - 1;
    if (index < 0 || index == m_timeline.length())
        return {.point = std::max(index, 0),
                .spinDegrees = m_spins ? static_cast<float>(-360 * seconds / m_seconds) : 0};
    const auto* twist = std::get_if<Twist>(&m_timeline.entry(index));
    if (!twist)
        return {index + 1};
    return {index, *twist,
            static_cast<float>((seconds - m_times[index]) / (m_times[index + 1] - m_times[index]))};
}

std::pair<QStringList, int> FilmScript::movesAt(const Moment& moment, int count) const
{
    const auto isTwist = [this](int index) {
        return 0 <= index && index < m_timeline.length() &&
               std::holds_alternative<Twist>(m_timeline.entry(index));
    };
    // The last line stays when its moves have been made.
    const int anchor = isTwist(moment.point) ? moment.point : moment.point - 1;
    if (!isTwist(anchor))
        return {{}, -1};
    int start = anchor;
    while (isTwist(start - 1))
        --start;
    const int first = anchor - (anchor - start) % count;
    QStringList names;
    for (int index = first; index < first + count && isTwist(index); ++index)
        names << m_timeline.shapeAt(index).nameOf(std::get<Twist>(m_timeline.entry(index)));
    return {names, moment.twist ? moment.point - first : -1};
}

} // namespace cubewright
