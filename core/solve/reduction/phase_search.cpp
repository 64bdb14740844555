#include "core/solve/reduction/phase_search.h"

#include "core/solve/search/beam.h"

#include <bit>
#include <utility>

namespace cubewright::reduction {
namespace {

constexpr std::uint8_t far = 255;

using search::Origin;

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
        : m_phase(phase), m_roots(roots), m_wanted(wanted), m_beam(width)
    {
    }

    std::vector<Candidate> run(const Progress& progress)
    {
        constexpr int usualLevels = 8;
        constexpr int mostLevels = 40;
        int spareLevels = 3;
        std::uint32_t root = 0;
        while (m_results.size() < m_wanted && spareLevels > 0 && m_beam.levelCount() < mostLevels) {
            const auto level = static_cast<int>(m_beam.levelCount());
            const auto goOn = [&] {
                return progress.proceed(std::min(1.0, static_cast<double>(level) / usualLevels));
            };
            for (std::size_t index = 0; index < m_beam.nodes().size(); ++index) {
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
            m_beam.advance();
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
        const Node& parent = m_beam.nodes()[index];
        m_phase.patterns.turn(parent.pattern, m_neighbours);
        for (MoveSet moves = m_phase.patterns.successorsOf(lastMoveOf(parent)); moves != 0;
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
                add({plain ^ m_changes[0][choice % 64] ^ m_changes[1][choice / 64], {root}});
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
            if (m_beam.admits(node.score))
                m_beam.offer(node, node.pattern.hash());
        });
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
            }).visit(entry.pattern, entry.distance, lastMoveOf(entry));
        }
        m_entries.clear();
    }

    void addResult(Origin origin, std::span<const std::uint8_t> ending)
    {
        std::vector<std::uint8_t> path(ending.begin(), ending.end());
        const std::uint32_t root = m_beam.trace(origin, path);
        m_results.push_back(m_roots.after(root, path));
    }

    int lastMoveOf(const Node& node) const
    {
        return node.origin.isRoot() ? m_phase.patterns.noMove() : static_cast<int>(node.origin.move);
    }

    static constexpr std::size_t batchSize = 128;

    const Phase& m_phase;
    const Roots& m_roots;
    std::size_t m_wanted;

    search::Beam<Node> m_beam;
    Neighbours m_neighbours;
    /// What each choice among the first six edges, and among the last, changes in a root.
    std::array<std::array<Pattern, 64>, 2> m_changes;
    std::array<Node, batchSize> m_batch;
    std::array<Guide::Slot, batchSize> m_slots{};
    std::size_t m_batchCount = 0;

    /// Nodes that have come into the table of whole patterns.
    std::vector<Node> m_entries;
    std::vector<Candidate> m_results;
};

} // namespace

std::vector<Candidate> searchPhase(const Phase& phase, std::span<const Candidate> starts,
                                   const Restart& restart)
{
    const auto scaled = [&](int usual, double least) {
        return static_cast<std::size_t>(std::max(least, restart.effort * usual));
    };
    const Roots roots(phase, starts);
    const std::size_t wanted = scaled(phase.plan.solutions, 1);
    if (phase.plan.guides.empty())
        return tryAllWays(phase, roots, wanted, restart.progress);
    return BeamSearch(phase, roots, scaled(phase.plan.width, 200), wanted).run(restart.progress);
}

} // namespace cubewright::reduction
