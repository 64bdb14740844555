#include "core/solve/search/depth_first_search.h"

namespace cubewright::search {
namespace {

constexpr std::size_t childrenInABatch = 256;
constexpr NodeCount nodesBetweenReports = 1 << 20;

} // namespace

DepthFirstSearch::DepthFirstSearch(const PruningTable& table, Shortcuts shortcuts, Visitor visitor,
                                   const Progress& progress, NodeCount mostNodes, Tickets* tickets)
    : m_table(table), m_projection(table.ball->projection()), m_patterns(m_projection.patterns()),
      m_shortcuts(shortcuts), m_visitor(std::move(visitor)), m_progress(progress), m_mostNodes(mostNodes),
      m_tickets(tickets),
      m_batchSize(childrenInABatch / std::max<std::size_t>(m_patterns.moves().size(), 1) + 1),
      m_keys(m_projection.stride()), m_nextReport(nodesBetweenReports)
{
}

/// `make` writes nodes and returns their end. Those that may be near enough to the goal become the level's.
template <typename Make>
void DepthFirstSearch::gather(int remaining, const Make& make)
{
    Level& level = m_levels[remaining];
    Node* const first = level.nodes.data();
    const auto keepIf = [&](const auto& store, const auto& isNear) {
        const Node* const last = make(first, [&](Key key) { store.prefetch(key); });
        Node* kept = first;
        for (const Node* node = first; node != last; ++node) {
            *kept = *node;
            kept += isNear(node->key);
        }
        m_nodeCount += last - first;
        level.count = kept - first;
    };
    const Ball& ball = *m_table.ball;
    if (remaining <= ball.radius() || ball.isComplete()) {
        const int least = m_shortcuts.skipsEarlyGoals && remaining > 0 ? 1 : 0;
        const int most = std::min(remaining, DistanceTable::absent - 1);
        keepIf(ball.distances(), [&](Key key) {
            const int distance = ball.distances().distanceOf(key);
            return least <= distance && distance <= most;
        });
    } else if (remaining <= m_table.reach()) {
        const BloomFilter& filter = *m_table.filters[remaining - ball.radius() - 1];
        keepIf(filter, [&](Key key) { return filter.mayHold(key); });
    } else {
        level.count = make(first, [](Key) {}) - first;
        m_nodeCount += level.count;
    }
    level.patterns.resize(std::max(level.patterns.size(), level.count * m_patterns.width()));
}

bool DepthFirstSearch::run(std::span<const Pose> roots, int length)
{
    const std::size_t width = m_patterns.width();
    Q_ASSERT(length >= 0 && (width == 0 || roots.size() % width == 0));
    m_length = length;
    m_sharedLevel = m_tickets ? std::min(length, std::min(m_table.reach(), length) + 3) : -1;
    m_path.resize(length);
    while (std::ssize(m_levels) <= length)
        m_levels.emplace_back();
    Level& top = m_levels[length];
    for (std::size_t first = 0; first < roots.size() / width; first += childrenInABatch) {
        const std::size_t last = std::min(first + childrenInABatch, roots.size() / width);
        top.nodes.resize(std::max(top.nodes.size(), last - first));
        gather(length, [&](Node* next, const auto& prefetch) {
            for (std::size_t root = first; root < last; ++root) {
                *next = {m_projection.keyOf(&roots[root * width]), static_cast<std::uint32_t>(root),
                         m_patterns.moves().none()};
                prefetch(next++->key);
            }
            return next;
        });
        for (std::size_t index = 0; index < top.count; ++index)
            std::ranges::copy(roots.subspan(top.nodes[index].parent * width, width),
                              &top.patterns[index * width]);
        if (!descend(length))
            return false;
    }
    return true;
}

bool DepthFirstSearch::descend(int remaining)
{
    Level& level = m_levels[remaining];
    if (remaining == 0)
        return visitLeaves();
    for (level.cursor = 0; level.cursor < level.count; level.cursor += m_batchSize) {
        if (remaining == m_sharedLevel && !takesTurn()) {
            if (m_ticket >= withdrawn)
                return false;
            continue;
        }
        expand(remaining, level.cursor, std::min(level.cursor + m_batchSize, level.count));
        if (!descend(remaining - 1) || m_nodeCount >= m_mostNodes ||
            (m_nodeCount >= m_nextReport && !reportProgress()))
            return false;
    }
    return true;
}

void DepthFirstSearch::expand(int remaining, std::size_t first, std::size_t last)
{
    const Level& parents = m_levels[remaining];
    Level& children = m_levels[remaining - 1];
    const std::size_t width = m_patterns.width();
    const MoveSet& moves = m_patterns.moves();
    const bool hasBlockers = !m_patterns.blockers().empty();
    children.nodes.resize(std::max(children.nodes.size(), (last - first) * moves.size() + 1));
    gather(remaining - 1, [&](Node* next, const auto& prefetch) {
        Key* const keys = m_keys.data();
        for (std::size_t index = first; index < last; ++index) {
            const Node parent = parents.nodes[index];
            const Pose* pattern = &parents.patterns[index * width];
            const Key idle = m_shortcuts.skipsIdleMoves ? parent.key : ~parent.key;
            m_projection.childKeys(pattern, keys);
            for (const MoveIndex move : moves.successorsOf(parent.move)) {
                const Key key = keys[move];
                prefetch(key);
                *next = {key, static_cast<std::uint32_t>(index), move};
                next += key != idle && !(hasBlockers && m_patterns.isBlocked(pattern, move));
            }
        }
        return next;
    });
    for (std::size_t index = 0; remaining > 1 && index < children.count; ++index) {
        const Node& child = children.nodes[index];
        m_patterns.turn(&parents.patterns[child.parent * width], child.move,
                        &children.patterns[index * width]);
    }
    if (m_shortcuts.triesInverses && remaining - 1 == m_table.reach() && !m_table.filters.empty())
        dropByInverses(remaining - 1);
}

/// The outermost filter lets many pass that it should not, and seldom their inverses too.
void DepthFirstSearch::dropByInverses(int remaining)
{
    Level& level = m_levels[remaining];
    Q_ASSERT(m_projection.hasInverses());
    const BloomFilter& filter = *m_table.filters.back();
    const std::size_t width = m_patterns.width();
    m_inverseKeys.resize(level.count);
    for (std::size_t index = 0; index < level.count; ++index)
        filter.prefetch(m_inverseKeys[index] = m_projection.keyOfInverse(&level.patterns[index * width]));
    std::size_t kept = 0;
    for (std::size_t index = 0; index < level.count; ++index) {
        if (!filter.mayHold(m_inverseKeys[index]))
            continue;
        level.nodes[kept] = level.nodes[index];
        std::ranges::copy_n(&level.patterns[index * width], static_cast<std::ptrdiff_t>(width),
                            &level.patterns[kept++ * width]);
    }
    level.count = kept;
}

bool DepthFirstSearch::visitLeaves()
{
    for (std::size_t leaf = 0; leaf < m_levels.front().count; ++leaf) {
        std::size_t index = leaf;
        for (int remaining = 0; remaining < m_length; ++remaining) {
            const Node& node = m_levels[remaining].nodes[index];
            m_path[m_length - 1 - remaining] = node.move;
            index = node.parent;
        }
        if (!m_visitor(m_levels[m_length].nodes[index].parent, m_path))
            return false;
    }
    return true;
}

bool DepthFirstSearch::takesTurn()
{
    if (!m_ticket)
        m_ticket = (*m_tickets)++;
    if (m_ticket != m_batchesSeen++)
        return false;
    m_ticket.reset();
    return true;
}

bool DepthFirstSearch::reportProgress()
{
    m_nextReport = m_nodeCount + nodesBetweenReports;
    // Each of the first levels shares out the batch that the level before is at.
    double done = 0;
    double share = 1;
    for (int remaining = m_length; remaining > std::max(0, m_length - 4); --remaining) {
        const Level& level = m_levels[remaining];
        const auto count = static_cast<double>(std::max<std::size_t>(level.count, 1));
        done += share * std::min(1.0, static_cast<double>(level.cursor) / count);
        share *= std::min(1.0, static_cast<double>(m_batchSize) / count);
    }
    return m_progress.proceed(std::min(done, 1.0));
}

} // namespace cubewright::search
