#include "core/solve/search/beam_search.h"

#include "core/solve/search/beam.h"
#include "core/solve/search/row_sums.h"

#include <cmath>

namespace cubewright::search {
namespace {

constexpr std::size_t batchSize = 16;
/// A search that takes longer than usual goes on as if it had so many.
const int fewestMovesLeft = qEnvironmentVariableIsSet("RMIN") ? qEnvironmentVariableIntValue("RMIN") : 6;
using Keys = std::array<Key, rowLanes>;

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

    void run(std::span<const Pose> roots, std::span<const int> lengths, const Progress& progress)
    {
        constexpr std::size_t mostLevels = 80;
        int spareLevels = qEnvironmentVariableIntValue("SPARE") + 2;
        for (std::uint32_t root = 0;
             m_isWanted && spareLevels > 0 && m_beam.levelCount() < mostLevels && !progress.isStopped();
             spareLevels -= m_hasFound) {
            const int length = lengths.front() + static_cast<int>(m_beam.levelCount());
            m_movesLeft = std::max(m_search.m_usualLength - length, fewestMovesLeft);
            inBatches(m_level, 0,
                      [this](std::uint32_t index, const Keys& keys) { offerChildren(index, keys); });
            const auto end =
                static_cast<std::uint32_t>(std::ranges::upper_bound(lengths, length) - lengths.begin());
            inBatches(roots.first(end * m_size), std::exchange(root, end),
                      [this](std::uint32_t index, const Keys& keys) { offerRoot(index, keys); });
            advance(roots);
        }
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
        int score = 0;
        int distances = 0;
        for (const Key* key = keys.data(); const Heuristic& heuristic : m_heuristics) {
            const int distance = heuristic.ball->distances().distanceOf(*key++);
            score += heuristic.scores[m_movesLeft][distance + 1];
            distances += distance;
        }
        offer({{root}, score}, scrambled(root), distances == 0);
    }

    void offerChildren(std::uint32_t parent, const Keys& keys)
    {
        // A byte for each move, in which no sum overflows. Moves that are four apart share a word.
        constexpr std::uint32_t ones = 0x0101'0101;
        std::array<std::uint32_t, 4> scores{};
        // Two bits for each move, which are 0 if it meets all goals.
        std::uint32_t misses = 0;
        Key hash = 0;
        for (const Key* key = keys.data(); const Heuristic& heuristic : m_heuristics) {
            const std::size_t slot = heuristic.ball->distances().slotOf(*key);
            const int distance = heuristic.ball->distances().distanceAt(slot);
            const std::uint32_t slopes = heuristic.slopes[slot];
            const std::uint8_t* score = &heuristic.scores[m_movesLeft][distance];
            for (int word = 0; word < 4; ++word)
                scores[word] += score[0] * ones + (slopes >> 2 * word & ones) * (score[1] - score[0]) +
                                (slopes >> (2 * word + 1) & ones) * (score[2] - score[0]);
            misses |= distance > 1 ? ~0U : distance == 1 ? slopes : slopes ^ 0x5555'5555;
            hash = 3 * hash + *key++;
        }
        const MoveSet& moves = m_patterns.moves();
        const Origin origin = m_beam.nodes()[parent].origin;
        for (const MoveIndex move :
             moves.successorsOf(origin.isRoot() ? moves.none() : static_cast<MoveIndex>(origin.move)))
            offer({{parent, move}, static_cast<int>(scores[move % 4] >> move / 4 * 8 & 0xFF)},
                  hash * (2 * move + 1), (misses >> 2 * move & 3) == 0);
    }

    void offer(const Node& node, Key hash, bool isGoal)
    {
        if (isGoal) [[unlikely]] {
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
    int m_movesLeft = 0;
    bool m_isWanted = true;
    bool m_hasFound = false;
};

BeamSearch::BeamSearch(const Patterns& patterns, int usualLength)
    : m_patterns(patterns), m_usualLength(usualLength), m_slots(patterns.width()),
      m_keys(patterns.width() * patterns.moves().shape().group().order() * rowLanes)
{
    Q_ASSERT(patterns.moves().size() <= 16);
    std::iota(m_slots.begin(), m_slots.end(), 0);
    std::ranges::fill(m_keys.values(), 0);
}

/// Counts the distances that random walks from the solved puzzle reach.
std::vector<BeamSearch::Scores> BeamSearch::scoresFor(const Ball& ball) const
{
    constexpr int walks = 20'000;
    const double pointsPerNat = qEnvironmentVariableIsSet("PPN") ? qEnvironmentVariable("PPN").toDouble() : 3;
    constexpr int mostPoints = UINT8_MAX / rowLanes;
    const MoveSet& moves = m_patterns.moves();
    std::vector counts(m_usualLength + 1, std::vector(ball.radius(), 0.5));
    Random random(1); // NOLINT(cert-msc51-cpp): a state always gets the same solution
    for (int walk = 0; walk < walks; ++walk) {
        Poses pattern(m_patterns.width());
        MoveIndex move = moves.none();
        for (int length = 1; length <= m_usualLength; ++length) {
            const std::span successors = moves.successorsOf(move);
            move = length == 1 ? 0 : successors[random() % successors.size()];
            m_patterns.turn(pattern.data(), move, pattern.data());
            ++counts[length][ball.distances().distanceOf(ball.projection().keyOf(pattern.data()))];
        }
    }
    std::vector<Scores> result;
    for (const std::vector<double>& count : counts) {
        Scores& scores = result.emplace_back(Scores{});
        double least = 0;
        for (int distance = 0; distance < ball.radius(); ++distance) {
            const double surprise =
                pointsPerNat * std::log(static_cast<double>(ball.shellSize(distance)) / count[distance]);
            least = distance == 0 ? surprise : least;
            scores[distance + 1] = static_cast<std::uint8_t>(
                std::clamp<long>(std::lround(surprise - least), scores[distance], mostPoints + 8));
        }
        if (qEnvironmentVariableIsSet("VV"))
            qDebug() << result.size() - 1
                     << std::vector<int>(scores.begin() + 1, scores.begin() + 1 + ball.radius());
    }
    return result;
}

void BeamSearch::addHeuristic(const std::shared_ptr<const Ball>& ball)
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
                              << 2 * move;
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
    m_heuristics.push_back({ball, scoresFor(*ball), std::move(slopes)});
}

void BeamSearch::run(std::span<const Pose> roots, std::span<const int> lengths, std::size_t width,
                     const Visitor& visit, const Progress& progress) const
{
    Run(*this, width, visit).run(roots, lengths, progress);
}

} // namespace cubewright::search
