#include "core/solve/search/pruning_table.h"

#include "core/solve/parallel.h"

#include <cmath>

namespace cubewright::search {
namespace {

/// Puts into a filter all that lies a few moves beyond some patterns.
class FilterWriter {
public:
    FilterWriter(const Projection& projection, BloomFilter& filter, int depth, bool isShared)
        : m_projection(projection), m_patterns(projection.patterns()), m_filter(filter), m_isShared(isShared),
          m_checksBlockers(!m_patterns.blockers().empty() && projection.seesBlockers()),
          m_keys(depth * projection.stride()), m_children(depth * m_patterns.width()),
          m_batch(batchSize + projection.stride())
    {
    }

    void addBeyond(const Pose* pattern, Key key, MoveIndex lastMove, int depth)
    {
        Key* keys = &m_keys[(depth - 1) * m_projection.stride()];
        m_projection.childKeys(pattern, keys);
        const std::span successors = m_patterns.moves().successorsOf(lastMove);
        // No shortest way has a move that changes nothing.
        const auto counts = [&](MoveIndex move) {
            return keys[move] != key && !(m_checksBlockers && m_patterns.isBlocked(pattern, move));
        };
        std::size_t count = m_count;
        for (const MoveIndex move : successors) {
            m_filter.prefetch(keys[move]);
            m_batch[count] = keys[move];
            count += counts(move);
        }
        m_count = count;
        if (count >= batchSize)
            flush();
        if (depth == 1)
            return;
        Pose* child = &m_children[(depth - 1) * m_patterns.width()];
        for (const MoveIndex move : successors) {
            if (counts(move)) {
                m_patterns.turn(pattern, move, child);
                addBeyond(child, keys[move], move, depth - 1);
            }
        }
    }

    void flush()
    {
        for (const Key key : std::span(m_batch).first(std::exchange(m_count, 0)))
            m_isShared ? m_filter.insertAtomically(key) : m_filter.insert(key);
    }

private:
    static constexpr std::size_t batchSize = 256;

    const Projection& m_projection;
    const Patterns& m_patterns;
    BloomFilter& m_filter;
    bool m_isShared;
    bool m_checksBlockers;
    std::vector<Key> m_keys;
    Poses m_children;
    std::vector<Key> m_batch;
    std::size_t m_count = 0;
};

bool fill(BloomFilter& filter, const Ball& ball, int depth, int threads, const Progress& progress)
{
    constexpr int parts = 256;
    filter.clear();
    ball.distances().forEachKey([&](Key key) { filter.insert(key); });
    const std::size_t rimSize = ball.shellSize(ball.radius());
    std::atomic done = 0;
    parallelFor(parts, threads, [&](int part) {
        if (!progress.proceed(static_cast<double>(done++) / parts))
            return;
        Ball::Reader reader(ball);
        FilterWriter writer(ball.projection(), filter, depth, threads > 1);
        for (std::size_t index = rimSize * part / parts; index < rimSize * (part + 1) / parts; ++index) {
            const Pose* pattern = reader.patternAt(ball.radius(), index);
            writer.addBeyond(pattern, ball.projection().keyOf(pattern),
                             reader.lastMoveAt(ball.radius(), index), depth);
        }
        writer.flush();
    });
    return !progress.isStopped();
}

} // namespace

std::size_t PruningTable::bytes() const
{
    std::size_t sum = ball->bytes();
    for (const auto& filter : filters)
        sum += filter->byteCount();
    return sum;
}

double PruningTable::costOfNextFilter() const
{
    const double branching = ball->projection().patterns().moves().branching();
    return static_cast<double>(ball->shellSize(ball->radius())) * std::pow(branching, filters.size() + 1);
}

std::optional<std::size_t> PruningTable::sizeOfNextFilter(std::size_t memory) const
{
    constexpr double usualBits = 12;
    constexpr double leastBits = 2.5;
    const double keys = ball->expectedSize(reach() + 1);
    const double room = static_cast<double>(memory) - static_cast<double>(bytes());
    if (room < keys * leastBits / CHAR_BIT)
        return std::nullopt;
    return static_cast<std::size_t>(std::min(room, keys * usualBits / CHAR_BIT));
}

bool PruningTable::addFilter(std::size_t bytes, const QString& name, const BuildContext& context)
{
    constexpr double worthKeeping = 2e7;
    constexpr double worthSharing = 2e5;
    const double cost = costOfNextFilter();
    const int depth = static_cast<int>(filters.size()) + 1;
    const auto filter = std::make_shared<BloomFilter>(bytes);
    const auto build = [&] {
        return fill(*filter, *ball, depth, cost < worthSharing ? 1 : context.threads, context.progress);
    };
    const auto definition = [&] {
        // A sum, because the order of the ball's keys depends on how its table grew.
        Key keys = 0;
        ball->distances().forEachKey([&](Key key) { keys += key; });
        return Fingerprint::of(ball->projection().fingerprint(), keys, depth, filter->fingerprint());
    };
    if (cost < worthKeeping ? !build() : !context.store.fill(name, definition(), filter->bytes(), build))
        return false;
    filters.push_back(filter);
    return true;
}

} // namespace cubewright::search
