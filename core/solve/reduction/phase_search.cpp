#include "core/solve/reduction/phase_search.h"

#include <bit>
#include <numeric>
#include <utility>

namespace cubewright::reduction {
namespace {

constexpr std::uint8_t far = 255;

struct Origin {
    /// An index into the level before; for a root, its number.
    std::uint32_t parent;
    /// For a root, the number of moves.
    std::uint8_t move;
};

struct Node {
    Pattern pattern;
    Origin origin;
    std::uint8_t score = 0;
    /// What the table of whole patterns says, or `far`.
    std::uint8_t distance = far;
    std::uint8_t parentDistance = far;
};

/// Tries every way through a phase whose table knows nearly all patterns, in order of total length.
std::vector<Candidate> tryAllWays(const Phase& phase, const Roots& roots, std::size_t wanted,
                                  const Progress& progress)
{
    struct Root {
        Arrangement wings;
        Pattern pattern;
        int distance;
    };
    std::vector<Root> known;
    std::vector<Candidate> results;
    std::size_t root = 0;
    Endings endings(phase, [&](std::span<const std::uint8_t> path) {
        if (phase.plan.accepts) {
            Arrangement wings = known[root].wings;
            for (const int move : path)
                wings = big::rearranged(wings, phase.turns[move].homes[Wings]);
            if (!phase.plan.accepts(wings))
                return true;
        }
        results.push_back(roots.after(root, path));
        return results.size() < wanted;
    });
    for (int total = roots.lengthOf(0);; ++total) {
        for (root = 0; root < roots.size() && roots.lengthOf(root) <= total; ++root) {
            if (root == known.size()) {
                const Cube cube = roots.cubeOf(root);
                const Pattern pattern = *phase.patterns.read(cube, 0);
                const Guide& near = phase.guides.front();
                known.push_back({cube.homes[Wings], pattern, near.distanceAt(near.slotOf(pattern))});
            }
            const int length = total - roots.lengthOf(root);
            if (known[root].distance > length)
                continue;
            if (!progress.proceed(static_cast<double>(results.size()) / static_cast<double>(wanted)))
                return {};
            if (!endings.visit(known[root].pattern, length, phase.patterns.noMove()))
                return results;
        }
    }
}

/// Keeps the patterns that the guides like best after each move, until enough have come near a goal.
class BeamSearch {
public:
    BeamSearch(const Phase& phase, const Roots& roots, std::size_t width, std::size_t wanted)
        : m_phase(phase), m_roots(roots), m_rootMove(static_cast<std::uint8_t>(phase.patterns.noMove())),
          m_width(width), m_wanted(wanted), m_seen(std::bit_ceil(4 * width))
    {
    }

    std::vector<Candidate> run(const Progress& progress)
    {
        constexpr int usualLevels = 8;
        constexpr int mostLevels = 40;
        int spareLevels = 3;
        std::uint32_t root = 0;
        while (m_results.size() < m_wanted && spareLevels > 0 && m_levels.size() < mostLevels) {
            const auto level = static_cast<int>(m_levels.size());
            const auto goOn = [&] {
                return progress.proceed(std::min(1.0, static_cast<double>(level) / usualLevels));
            };
            m_counts.fill(0);
            m_kept = 0;
            m_cutoff = far;
            for (std::size_t index = 0; index < m_beam.size(); ++index) {
                if (index % 4096 == 0 && !goOn())
                    return {};
                addChildren(index);
            }
            for (; root < m_roots.size() && m_roots.lengthOf(root) == m_roots.lengthOf(0) + level; ++root) {
                if (root % 64 == 0 && !goOn())
                    return {};
                addRoot(root);
            }
            rate();
            finishEntries();
            selectBeam();
            spareLevels -= !m_results.empty();
        }
        std::ranges::sort(m_results, {}, &Candidate::length);
        return std::move(m_results);
    }

private:
    void add(const Node& node)
    {
        m_batch[m_batchCount++] = node;
        if (m_batchCount == m_batch.size())
            rate();
    }

    void addChildren(std::size_t index)
    {
        const Node& parent = m_beam[index];
        m_phase.patterns.turn(parent.pattern, m_neighbours);
        for (MoveSet moves = m_phase.patterns.successorsOf(parent.origin.move); moves != 0;
             moves &= moves - 1) {
            const auto move = static_cast<std::uint8_t>(std::countr_zero(moves));
            add({m_neighbours[move], {static_cast<std::uint32_t>(index), move}, 0, far, parent.distance});
        }
    }

    /// Each chosen edge changes a pattern by itself, so twelve readings give those of all choices.
    void addRoot(std::uint32_t root)
    {
        const Cube cube = m_roots.cubeOf(root);
        const Pattern plain = *m_phase.patterns.read(cube, 0);
        EdgeSet impossible = 0;
        for (int edge = 0; edge < 12 && m_phase.plan.choices.size() > 1; ++edge) {
            const std::optional<Pattern> pattern = m_phase.patterns.read(cube, 1U << edge);
            impossible |= pattern ? 0 : 1U << edge;
            const int bit = 1 << (edge % 6);
            for (int lower = 0; pattern && lower < bit; ++lower)
                m_changes[edge / 6][bit + lower] = m_changes[edge / 6][lower] ^ *pattern ^ plain;
        }
        for (const EdgeSet choice : m_phase.plan.choices) {
            if ((choice & impossible) == 0)
                add({plain ^ m_changes[0][choice % 64] ^ m_changes[1][choice / 64], {root, m_rootMove}});
        }
    }

    /// Looks the batch up in one guide after another, and keeps the nodes that may make the beam.
    void rate()
    {
        const std::span nodes(m_batch.data(), std::exchange(m_batchCount, 0));

        const auto lookUp = [&](const Guide& guide, const auto& use) {
            for (std::size_t index = 0; index < nodes.size(); ++index)
                m_slots[index] = guide.slotOf(nodes[index].pattern);
            for (std::size_t index = 0; index < nodes.size(); ++index)
                use(nodes[index], guide.distanceAt(m_slots[index]));
        };
        for (std::size_t index = 1; index < m_phase.guides.size(); ++index) {
            const int weight = m_phase.plan.guides[index - 1].weight;
            lookUp(m_phase.guides[index], [&](Node& node, int distance) { node.score += weight * distance; });
        }
        const int horizon = m_phase.guides.front().horizon();
        lookUp(m_phase.guides.front(), [&](Node& node, int distance) {
            if (distance < horizon) {
                node.distance = static_cast<std::uint8_t>(distance);
                // The ways on from a parent that is near have been followed already.
                if (node.parentDistance == far || distance >= node.parentDistance)
                    m_entries.push_back(node);
            }
            if (node.score < m_cutoff)
                keep(node);
        });
    }

    void keep(const Node& node)
    {
        const std::uint64_t hash = node.pattern.hash();
        const auto mark = static_cast<std::uint32_t>(hash >> 8);
        if (std::exchange(m_seen[(hash >> 40) & (m_seen.size() - 1)], mark) == mark)
            return;
        m_pool.push_back(node);
        ++m_counts[node.score];
        for (++m_kept; m_kept >= m_width; m_kept -= m_counts[m_cutoff])
            --m_cutoff;
    }

    /// Sorts the best of the pool into the beam, by counting.
    void selectBeam()
    {
        std::exclusive_scan(m_counts.begin(), m_counts.end(), m_counts.begin(), std::size_t{0});
        m_beam.resize(std::min(m_width, m_pool.size()));
        std::vector<Origin>& origins = m_levels.emplace_back(m_beam.size());
        for (const Node& node : m_pool) {
            if (const std::size_t index = m_counts[node.score]++; index < m_beam.size()) {
                m_beam[index] = node;
                origins[index] = node.origin;
            }
        }
        m_pool.clear();
    }

    void finishEntries()
    {
        std::ranges::sort(m_entries, {}, &Node::distance);
        for (const Node& entry : m_entries) {
            if (m_results.size() >= m_wanted)
                break;
            // The endings of one entry are much alike.
            const std::size_t enough = m_results.size() + 16;
            Endings(m_phase, [&](std::span<const std::uint8_t> ending) {
                addResult(entry.origin, ending);
                return m_results.size() < enough;
            }).visit(entry.pattern, entry.distance, entry.origin.move);
        }
        m_entries.clear();
    }

    void addResult(Origin origin, std::span<const std::uint8_t> ending)
    {
        std::vector<std::uint8_t> path(ending.rbegin(), ending.rend());
        for (std::size_t level = m_levels.size(); origin.move != m_rootMove;
             origin = m_levels[--level][origin.parent])
            path.push_back(origin.move);
        std::ranges::reverse(path);
        m_results.push_back(m_roots.after(origin.parent, path));
    }

    static constexpr std::size_t batchSize = 128;

    const Phase& m_phase;
    const Roots& m_roots;
    std::uint8_t m_rootMove;
    std::size_t m_width;
    std::size_t m_wanted;

    std::vector<Node> m_beam;
    std::vector<std::vector<Origin>> m_levels;
    Neighbours m_neighbours;
    /// What each choice among the first six edges, and among the last, changes in a root.
    std::array<std::array<Pattern, 64>, 2> m_changes;
    std::array<Node, batchSize> m_batch;
    std::array<Guide::Slot, batchSize> m_slots{};
    std::size_t m_batchCount = 0;

    /// The nodes that may make the next beam, and how many have each score. Fewer than a beam's width,
    /// m_kept, score below the cutoff.
    std::vector<Node> m_pool;
    std::array<std::size_t, far + 1> m_counts{};
    std::size_t m_kept = 0;
    int m_cutoff = far;
    /// Parts of the hashes of recent nodes.
    std::vector<std::uint32_t> m_seen;

    /// Nodes that have come into the table of whole patterns.
    std::vector<Node> m_entries;
    std::vector<Candidate> m_results;
};

} // namespace

std::vector<Candidate> searchPhase(const Phase& phase, std::span<const Candidate> starts,
                                   const big::Attempt& attempt)
{
    const auto scaled = [&](int usual, double least) {
        return static_cast<std::size_t>(std::max(least, attempt.effort * usual));
    };
    const Roots roots(phase, starts);
    const std::size_t wanted = scaled(phase.plan.solutions, 1);
    if (phase.plan.guides.empty())
        return tryAllWays(phase, roots, wanted, attempt.progress);
    return BeamSearch(phase, roots, scaled(phase.plan.width, 200), wanted).run(attempt.progress);
}

} // namespace cubewright::reduction
