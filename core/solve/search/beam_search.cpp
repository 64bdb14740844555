#include "core/solve/search/beam_search.h"

#include "core/solve/search/beam.h"
#include "core/solve/search/row_sums.h"

namespace cubewright::search {
namespace {

constexpr std::size_t batchSize = 16;
/// What the largest of a pattern's distances counts, beside their weighted sum. It keeps the beam from
/// filling with patterns that meet all goals but one, and are far from that.
constexpr int weightOfLargest = 5;
/// A byte for each move.
using Bytes = std::array<std::uint8_t, 16>;
using Keys = std::array<Key, rowLanes>;

/// Where a move's two bits lie, such that four shifts spread all moves into bytes.
constexpr int shiftOf(int move)
{
    return move % 4 * 8 + move / 4 * 2;
}

Bytes spread(std::uint32_t slopes)
{
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint32_t mask = 0x0303'0303;
    return std::bit_cast<Bytes>(
        std::array{slopes & mask, slopes >> 2 & mask, slopes >> 4 & mask, slopes >> 6 & mask});
}

struct Node {
    Origin origin;
    int score = 0;
};

} // namespace

class BeamSearch::Run {
public:
    Run(const BeamSearch& search, std::size_t width, const Visitor& visit)
        : m_search(search), m_heuristics(search.m_heuristics), m_patterns(search.m_patterns),
          m_size(m_patterns.width()), m_visit(visit), m_beam(width)
    {
    }

    NodeCount run(std::span<const Pose> roots, std::span<const int> lengths, const Progress& progress)
    {
        constexpr std::size_t mostLevels = 80;
        int spareLevels = 2;
        for (std::uint32_t root = 0;
             m_isWanted && spareLevels > 0 && m_beam.levelCount() < mostLevels && !progress.isStopped();
             spareLevels -= m_hasFound) {
            const int length = lengths.front() + static_cast<int>(m_beam.levelCount());
            inBatches(m_level, 0,
                      [this](std::uint32_t index, const Keys& keys) { offerChildren(index, keys); });
            const auto end =
                static_cast<std::uint32_t>(std::ranges::upper_bound(lengths, length) - lengths.begin());
            inBatches(roots.first(end * m_size), std::exchange(root, end),
                      [this](std::uint32_t index, const Keys& keys) { offerRoot(index, keys); });
            advance(roots);
        }
        return m_nodes;
    }

private:
    /// Calls `use` with the keys of each pattern from one on, whose table entries have been fetched
    /// meanwhile.
    template <typename Use>
    void inBatches(std::span<const Pose> patterns, std::uint32_t first, const Use& use)
    {
        const Rows rows{m_search.m_keys.data(), rowLanes,
                        static_cast<std::size_t>(m_patterns.moves().shape().group().order()),
                        m_search.m_slots};
        const std::size_t count = patterns.size() / m_size;
        std::array<Keys, batchSize> ring;
        for (std::uint32_t index = first; index < count + batchSize && m_isWanted; ++index) {
            Keys& keys = ring[index % batchSize];
            if (index >= first + batchSize)
                use(index - batchSize, keys);
            if (index >= count)
                continue;
            sumRows(rows, &patterns[index * m_size], keys.data());
            for (const Key* key = keys.data(); const Heuristic& heuristic : m_heuristics) {
                heuristic.ball->distances().prefetch(*key);
                hwy::Prefetch(&heuristic.slopes[placeAmong(heuristic.slopes.size(), *key++)]);
            }
        }
    }

    void offerRoot(std::uint32_t root, const Keys& keys)
    {
        int sum = 0;
        int largest = 0;
        for (const Key* key = keys.data(); const Heuristic& heuristic : m_heuristics) {
            const int distance = heuristic.ball->distances().distanceOf(*key++);
            sum += heuristic.weight * distance;
            largest = std::max(largest, distance);
        }
        offer({{root}, sum + weightOfLargest * largest}, scrambled(root));
    }

    void offerChildren(std::uint32_t parent, const Keys& keys)
    {
        std::array<std::uint16_t, std::tuple_size_v<Bytes>> sums{};
        Bytes largest{};
        Key hash = 0;
        for (const Key* key = keys.data(); const Heuristic& heuristic : m_heuristics) {
            const std::size_t slot = heuristic.ball->distances().slotOf(*key);
            const auto least = static_cast<std::uint8_t>(heuristic.ball->distances().distanceAt(slot) - 1);
            const Bytes slopes = spread(heuristic.slopes[slot]);
            for (std::size_t move = 0; move < slopes.size(); ++move) {
                const auto distance = static_cast<std::uint8_t>(least + slopes[move]);
                sums[move] += static_cast<std::uint16_t>(heuristic.weight * distance);
                largest[move] = std::max(largest[move], distance);
            }
            hash = 3 * hash + *key++;
        }
        const MoveSet& moves = m_patterns.moves();
        const Origin origin = m_beam.nodes()[parent].origin;
        for (const MoveIndex move :
             moves.successorsOf(origin.isRoot() ? moves.none() : static_cast<MoveIndex>(origin.move)))
            offer({{parent, move}, sums[move] + weightOfLargest * largest[move]}, hash * (2 * move + 1));
    }

    void offer(const Node& node, Key hash)
    {
        ++m_nodes;
        if (node.score == 0) [[unlikely]] {
            Path path;
            const std::uint32_t root = m_beam.trace(node.origin, path);
            m_isWanted = m_isWanted && m_visit(root, path);
            m_hasFound = true;
        } else if (m_beam.admits(node.score)) {
            m_beam.offer(node, hash);
        }
    }

    void advance(std::span<const Pose> roots)
    {
        m_beam.advance();
        m_parents.swap(m_level);
        m_level.resize(m_beam.nodes().size() * m_size);
        for (Pose* pattern = m_level.data(); const Node& node : m_beam.nodes()) {
            if (node.origin.isRoot())
                std::ranges::copy(roots.subspan(node.origin.parent * m_size, m_size), pattern);
            else
                m_patterns.turn(&m_parents[node.origin.parent * m_size],
                                static_cast<MoveIndex>(node.origin.move), pattern);
            pattern += m_size;
        }
    }

    const BeamSearch& m_search;
    std::span<const Heuristic> m_heuristics;
    const Patterns& m_patterns;
    std::size_t m_size;
    const Visitor& m_visit;
    Beam<Node> m_beam;
    /// The patterns of the beam's nodes, and of those before.
    Poses m_level;
    Poses m_parents;
    NodeCount m_nodes = 0;
    bool m_isWanted = true;
    bool m_hasFound = false;
};

BeamSearch::BeamSearch(const Patterns& patterns)
    : m_patterns(patterns), m_slots(patterns.width()),
      m_keys(patterns.width() * patterns.moves().shape().group().order() * rowLanes)
{
    Q_ASSERT(patterns.moves().size() <= 16);
    std::iota(m_slots.begin(), m_slots.end(), 0);
    std::ranges::fill(m_keys.values(), 0);
}

void BeamSearch::addHeuristic(const std::shared_ptr<const Ball>& ball, int weight)
{
    Q_ASSERT(ball->isComplete() && m_heuristics.size() < rowLanes);
    const Projection& projection = ball->projection();
    const MoveSet& moves = m_patterns.moves();
    const std::size_t order = moves.shape().group().order();
    for (std::size_t index = 0; index < m_slots.size() * order; ++index)
        m_keys[index * rowLanes + m_heuristics.size()] =
            projection.keyOf(index / order, static_cast<Pose>(index % order));

    const DistanceTable& distances = ball->distances();
    Table<std::uint32_t> slopes(distances.slotCount());
    Ball::Reader reader(*ball);
    // A pattern's own key takes the place of no move.
    const std::size_t stride = projection.stride();
    std::vector<Key> ring(batchSize * stride);
    for (int distance = 0; distance < ball->radius(); ++distance) {
        const std::size_t count = ball->shellSize(distance);
        for (std::size_t index = 0; index < count + batchSize; ++index) {
            const std::span keys = std::span(ring).subspan(index % batchSize * stride, moves.size() + 1);
            if (index >= batchSize) {
                std::uint32_t packed = 0;
                for (MoveIndex move = 0; move < moves.size(); ++move)
                    packed |= static_cast<std::uint32_t>(distances.distanceOf(keys[move]) + 1 - distance)
                              << shiftOf(move);
                slopes[distances.slotOf(keys.back())] = packed;
            }
            if (index >= count)
                continue;
            const Pose* pattern = reader.patternAt(distance, index);
            projection.childKeys(pattern, keys.data());
            keys.back() = projection.keyOf(pattern);
            for (const Key key : keys)
                distances.prefetch(key);
        }
    }
    m_heuristics.push_back({ball, static_cast<std::uint16_t>(weight), std::move(slopes)});
}

NodeCount BeamSearch::run(std::span<const Pose> roots, std::span<const int> lengths, std::size_t width,
                          const Visitor& visit, const Progress& progress) const
{
    Q_ASSERT(std::ranges::is_sorted(lengths) && roots.size() == lengths.size() * m_patterns.width());
    return Run(*this, width, visit).run(roots, lengths, progress);
}

} // namespace cubewright::search
