#include "core/solve/big/reduction/pattern_table.h"

#include <QtGlobal>
#include <bit>
#include <numeric>
#include <utility>

namespace cubewright::big {

/// A breadth-first search from the goals. Each pattern shares its weight among its children, so that a weight
/// is about how often a random walk from a goal comes by.
class PatternTable::Builder {
public:
    Builder(PatternTable& table, const Patterns& patterns)
        : m_table(table), m_patterns(patterns), m_weighs(table.m_measure == Measure::Rarity),
          m_weights(m_weighs ? table.m_bucketCount * bucketSize : 1),
          m_reached(table.m_capacity / expandedShare + mostMoves)
    {
        std::ranges::fill(table.m_buckets.values(), Bucket{});
        std::ranges::fill(m_weights.values(), 0.0F);
    }

    bool run(std::span<const Pattern> goals, const Progress& progress)
    {
        for (const Pattern& goal : goals) {
            const auto [entry, isNew] = insert(m_patterns.hashOf(goal, m_table.m_projection), 0);
            if (!isNew)
                continue;
            Q_ASSERT(m_count < m_reached.size());
            weightOf(entry) = 1;
            m_reached[m_count++] = {static_cast<std::uint32_t>(m_parents.size()), entry,
                                    static_cast<std::uint8_t>(m_patterns.noMove())};
            m_parents.push_back(goal);
        }
        int distance = 1;
        for (std::size_t first = 0; first < rememberedCount() && !isFull(); ++distance) {
            const std::span shell = m_reached.values().first(rememberedCount()).subspan(first);
            first += shell.size();
            if (!expand(shell, distance, progress))
                return false;
        }
        const int horizon = m_weighs ? storeRarities() : distance;
        Q_ASSERT(horizon <= largestValue);
        m_table.m_buckets[m_table.m_bucketCount].front() = static_cast<std::uint16_t>(horizon);
        return true;
    }

    /// Its constants, and what it makes of some examples.
    static Fingerprint rules()
    {
        return Fingerprint::of(bucketSize, expandedShare, rarityBeyondMean, rarityOf(0.3F), rarityOf(1e-5F),
                               stressed(20, 50));
    }

private:
    static constexpr int bucketSize = std::tuple_size_v<Bucket>;
    /// Only the first of so many parts of a table are expanded. Their children fill the rest.
    static constexpr int expandedShare = 2;
    /// What is not in a table counts as this much rarer than the mean of what is.
    static constexpr int rarityBeyondMean = 6;

    /// A pattern, as a move from one of m_parents.
    struct Node {
        std::uint32_t parent;
        std::uint32_t entry;
        std::uint8_t move;
    };

    /// In two thirds of a bit. A float's bits are close enough to its logarithm, and the same on every
    /// machine.
    static int rarityOf(float weight)
    {
        constexpr int unit = (1 << 23) * 2 / 3;
        const int rarity = (std::bit_cast<std::int32_t>(1.0F) - std::bit_cast<std::int32_t>(weight)) / unit;
        return std::clamp(rarity, 1, largestValue);
    }

    /// All features must come home together, so one that lags costs more than another's lead makes up for.
    static int stressed(int rarity, int horizon) { return std::min(rarity * rarity / horizon, horizon); }

    /// Distances need no weights, so all share one.
    float& weightOf(std::size_t entry) { return m_weights[m_weighs ? entry : 0]; }

    bool isFull() const { return std::cmp_greater_equal(m_count, m_table.m_capacity); }
    std::size_t rememberedCount() const { return std::min(m_count, m_reached.size() - 1); }

    /// The entry that has the hash, and whether that is new. A full bucket gives its first.
    std::pair<std::uint32_t, bool> insert(Hash hash, int distance)
    {
        const std::size_t index = bucketOf(hash, m_table.m_bucketCount);
        Bucket& bucket = m_table.m_buckets[index];
        const std::uint16_t tag = tagOf(hash);
        // Free entries come last, so this is the one with the tag or else the first that is free.
        static constexpr std::array<std::int16_t, bucketSize> places{0, 1, 2, 3, 4, 5, 6, 7};
        std::int16_t place = bucketSize;
        for (int each = 0; each < bucketSize; ++each) {
            const std::uint16_t itsTag = bucket[each] & ~largestValue;
            const std::int16_t isOther = ((itsTag != 0) & (itsTag != tag)) ? bucketSize : 0;
            place = std::min<std::int16_t>(place, places[each] | isOther);
        }
        place %= bucketSize;
        // Whether a pattern is new cannot be foreseen, so a branch would cost more than a needless write.
        const bool isNew = bucket[place] == 0;
        bucket[place] |= static_cast<std::uint16_t>((tag | distance) * isNew);
        return {static_cast<std::uint32_t>(index * bucketSize + place), isNew};
    }

    /// The commonest come first, so that they are the ones whose children get the last of the room.
    void sortByRarity(std::span<Node> nodes)
    {
        std::vector<std::uint8_t> rarities(nodes.size());
        std::ranges::transform(nodes, rarities.begin(),
                               [&](const Node& node) { return rarityOf(weightOf(node.entry)); });
        std::array<std::size_t, largestValue + 1> starts{};
        for (const int rarity : rarities)
            ++starts[rarity];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
        const std::vector unsorted(nodes.begin(), nodes.end());
        for (std::size_t index = 0; index < nodes.size(); ++index)
            nodes[starts[rarities[index]]++] = unsorted[index];
    }

    bool expand(std::span<Node> shell, int distance, const Progress& progress)
    {
        if (m_weighs)
            sortByRarity(shell);
        const std::vector<Pattern> grandparents = std::exchange(m_parents, {});
        // A node's entries are requested from memory this many nodes before they are written.
        constexpr std::size_t lead = 4;
        std::array<Hashes, lead> hashes;
        for (std::size_t index = 0; index < shell.size() + lead && !isFull(); ++index) {
            if (index % 32768 == 0 && !progress.proceed(static_cast<double>(m_count) / m_table.m_capacity))
                return false;
            if (index >= lead)
                addChildren(static_cast<std::uint32_t>(index - lead), shell[index - lead],
                            hashes[index % lead], distance);
            if (index >= shell.size())
                continue;
            if (index + lead < shell.size())
                hwy::Prefetch(&grandparents[shell[index + lead].parent]);
            const Node& node = shell[index];
            const Pattern& parent = grandparents[node.parent];
            m_parents.push_back(node.move == m_patterns.noMove() ? parent & m_table.m_projection
                                                                 : m_patterns.after(parent, node.move));
            m_patterns.hashChildren(m_parents.back(), m_table.m_projection, hashes[index % lead]);
            hwy::Prefetch(&weightOf(node.entry));
            for (const int move : m_patterns.successorsOf(node.move)) {
                const std::size_t bucket = bucketOf(hashes[index % lead][move], m_table.m_bucketCount);
                hwy::Prefetch(&m_table.m_buckets[bucket]);
                hwy::Prefetch(&weightOf(bucket * bucketSize));
            }
        }
        return true;
    }

    void addChildren(std::uint32_t index, const Node& node, const Hashes& hashes, int distance)
    {
        // A walk that stands still comes by again, so only the moves that change the pattern share its
        // weight.
        const Hash own = m_patterns.hashOf(m_parents[index], m_table.m_projection);
        const std::span successors = m_patterns.successorsOf(node.move);
        std::array<std::uint8_t, mostMoves> moves;
        std::size_t changing = 0;
        for (const std::uint8_t move : successors) {
            moves[changing] = move;
            changing += hashes[move] != own;
        }
        const std::size_t idle = successors.size() - changing;
        const float share = weightOf(node.entry) / static_cast<float>(m_patterns.moveCount() - idle);
        const std::size_t spare = m_reached.size() - 1;
        std::size_t count = m_count;
        for (const std::uint8_t move : std::span(moves).first(changing)) {
            const auto [entry, isNew] = insert(hashes[move], distance);
            if (m_weighs)
                m_weights[entry] += share;
            m_reached[std::min(count, spare)] = {index, entry, move};
            count += isNew;
        }
        m_count = count;
    }

    /// Replaces the distances, and returns the rarity of what is not in the table.
    int storeRarities()
    {
        const auto entryAt = [&](std::size_t index) -> std::uint16_t& {
            return m_table.m_buckets[index / bucketSize][index % bucketSize];
        };
        std::size_t sum = 0;
        for (std::size_t index = 0; index < m_weights.size(); ++index)
            sum += entryAt(index) != 0 ? rarityOf(m_weights[index]) : 0;
        const int horizon = std::min(largestValue, static_cast<int>(sum / m_count) + rarityBeyondMean);
        std::array<std::uint16_t, largestValue + 1> values{};
        for (int rarity = 0; rarity <= largestValue; ++rarity)
            values[rarity] = static_cast<std::uint16_t>(stressed(rarity, horizon));
        for (std::size_t index = 0; index < m_weights.size(); ++index) {
            const std::uint16_t tag = entryAt(index) & ~largestValue;
            entryAt(index) =
                static_cast<std::uint16_t>((tag | values[rarityOf(m_weights[index])]) * (tag != 0));
        }
        return horizon;
    }

    PatternTable& m_table;
    const Patterns& m_patterns;
    bool m_weighs;
    /// By entry.
    Table<float> m_weights;
    /// The first of the table's m_count patterns, nearest first, and a spare place at the end.
    Table<Node> m_reached;
    std::size_t m_count = 0;
    /// Those that were expanded last.
    std::vector<Pattern> m_parents;
};

PatternTable::PatternTable(Projection projection, Measure measure, int capacity)
    : m_projection(projection), m_measure(measure), m_capacity(capacity), m_bucketCount(bucketsFor(capacity)),
      m_buckets(m_bucketCount + 1)
{
    Q_ASSERT_X(m_bucketCount <= 1U << (32 - 16 + valueBits), "PatternTable",
               "buckets and tags need more bits");
}

void PatternTable::lookUp(std::span<const Hash> hashes, std::span<std::uint8_t> values) const
{
    const Reader table = reader();
    for (const Hash hash : hashes.first(std::min(readAhead, hashes.size())))
        table.prefetch(hash);
    for (std::size_t index = 0; index < hashes.size(); ++index) {
        if (index + readAhead < hashes.size())
            table.prefetch(hashes[index + readAhead]);
        values[index] = static_cast<std::uint8_t>(table.valueOf(hashes[index]));
    }
}

Fingerprint PatternTable::definition(const Patterns& patterns, std::span<const Pattern> goals) const
{
    constexpr Hash example = 0x9E3779B9;
    Fingerprint fingerprint =
        Fingerprint::of(patterns.fingerprintOf(m_projection), m_measure, m_capacity,
                        bucketOf(example, m_bucketCount), tagOf(example), Builder::rules());
    for (const Pattern& goal : goals)
        fingerprint.add(patterns.hashOf(goal, m_projection));
    return fingerprint;
}

bool PatternTable::build(const Patterns& patterns, std::span<const Pattern> goals, const Progress& progress)
{
    return Builder(*this, patterns).run(goals, progress);
}

} // namespace cubewright::big
