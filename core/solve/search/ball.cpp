#include "core/solve/search/ball.h"

#include <cmath>

namespace cubewright::search {

Ball::Ball(const Projection& projection, const Poses& goals) : m_projection(projection), m_shells(1)
{
    const std::size_t width = projection.patterns().width();
    for (std::size_t start = 0; start < goals.size(); start += width) {
        if (m_distances.insert(projection.keyOf(&goals[start]), 0)) {
            std::ranges::copy(std::span(goals).subspan(start, width), std::back_inserter(m_goals));
            m_shells.front().push_back(0);
        }
    }
}

Ball::Ball(const Ball& inner, std::size_t room)
    : m_projection(inner.m_projection), m_goals(inner.m_goals), m_distances(inner.m_distances, room),
      m_shells(inner.m_shells)
{
}

double Ball::expectedSize(int radius) const
{
    const int own = this->radius();
    const auto sizeAt = [this](int distance) { return static_cast<double>(shellSize(distance)); };
    const double growth = own == 0 ? m_projection.patterns().moves().size() : sizeAt(own) / sizeAt(own - 1);
    auto size = static_cast<double>(m_distances.size());
    for (int distance = own + 1; distance <= radius; ++distance)
        size += sizeAt(own) * std::pow(growth, distance - own);
    return size;
}

double Ball::bytesFor(double patternCount)
{
    constexpr std::size_t sample = 1 << 20;
    return patternCount * (static_cast<double>(DistanceTable::bytesFor(sample)) / sample + sizeof(Arrival));
}

std::shared_ptr<const Ball> Ball::grown(const Progress& progress) const
{
    Q_ASSERT(canGrow());
    constexpr std::size_t batchSize = 128;
    const Patterns& patterns = m_projection.patterns();
    const MoveSet& moves = patterns.moves();
    const std::size_t parents = m_shells.back().size();
    Q_ASSERT(parents * moves.size() <= std::numeric_limits<Arrival>::max());
    const bool checksBlockers = !patterns.blockers().empty() && m_projection.seesBlockers();

    std::shared_ptr<Ball> result(new Ball(*this, static_cast<std::size_t>(expectedSize(radius() + 1))));
    std::vector<Arrival>& shell = result->m_shells.emplace_back();
    Reader reader(*this);
    std::vector<Key> keys(m_projection.stride());
    std::vector<std::pair<Key, Arrival>> batch;
    for (std::size_t parent = 0; parent < parents; ++parent) {
        if (parent % 16384 == 0 && progress.isStopped())
            return nullptr;
        const Pose* pattern = reader.patternAt(radius(), parent);
        m_projection.childKeys(pattern, keys.data());
        for (const MoveIndex move : moves.successorsOf(reader.lastMoveAt(radius(), parent))) {
            if (checksBlockers && patterns.isBlocked(pattern, move))
                continue;
            result->m_distances.prefetch(keys[move]);
            batch.emplace_back(keys[move], static_cast<Arrival>(parent * moves.size() + move));
        }
        if (batch.size() < batchSize && parent + 1 < parents)
            continue;
        for (const auto& [key, arrival] : batch) {
            if (result->m_distances.insert(key, radius() + 1))
                shell.push_back(arrival);
        }
        batch.clear();
    }
    return result;
}

std::shared_ptr<const Ball> Ball::upTo(double patternCount, const Projection& projection, const Poses& goals,
                                       const Progress& progress)
{
    auto ball = std::make_shared<const Ball>(projection, goals);
    while (ball && ball->canGrow() && ball->expectedSize(ball->radius() + 1) <= patternCount)
        ball = ball->grown(progress);
    return ball;
}

Ball::Reader::Reader(const Ball& ball)
    : m_ball(ball), m_indices(ball.m_shells.size(), SIZE_MAX),
      m_patterns(ball.m_shells.size() * ball.m_projection.patterns().width())
{
}

MoveIndex Ball::Reader::lastMoveAt(int distance, std::size_t index) const
{
    const MoveSet& moves = m_ball.m_projection.patterns().moves();
    return distance == 0 ? moves.none()
                         : static_cast<MoveIndex>(m_ball.m_shells[distance][index] % moves.size());
}

const Pose* Ball::Reader::patternAt(int distance, std::size_t index)
{
    const Patterns& patterns = m_ball.m_projection.patterns();
    if (distance == 0)
        return &m_ball.m_goals[index * patterns.width()];
    Pose* pattern = &m_patterns[distance * patterns.width()];
    if (std::exchange(m_indices[distance], index) != index) {
        const Arrival arrival = m_ball.m_shells[distance][index];
        const MoveIndex count = patterns.moves().size();
        patterns.turn(patternAt(distance - 1, arrival / count), static_cast<MoveIndex>(arrival % count),
                      pattern);
    }
    return pattern;
}

} // namespace cubewright::search
