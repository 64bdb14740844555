#include "core/solve/optimal/search.h"

#include "core/solve/optimal/branching.h"
#include "core/solve/optimal/shared_work.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

namespace cubewright::optimal {
namespace {

constexpr auto quarterTurnsAfter = fansOf({1});
constexpr auto halfTurnsAfter = fansOf({2});

/// One thread's walk through the tree: depth first, but a batch of nodes at a time.
class Walk {
public:
    using Arrival = std::function<void(const Node&)>;

    Walk(const Shuffles& shuffles, const Filter& filter, SharedWork& work, Arrival arrival)
        : m_shuffles(shuffles), m_filter(filter), m_work(work), m_arrival(std::move(arrival))
    {
    }

    /// Tells of each node that is `left` turns beyond this one and may be solved.
    void exhaust(const Node& node, int left)
    {
        Node& first = *roomIn(left, 1) = node;
        first.inverseBound = m_filter.boundOf(hashOf(m_shuffles, node.position.inverseTilts));
        for (; left >= 0; --left)
            drain(left, 1);
    }

private:
    static constexpr int fanRoom = 8;

    /// The nodes that wait with some number of turns left.
    struct Level {
        std::vector<Node> nodes;
        std::size_t count = 0;
    };

    Node* roomIn(int left, std::size_t count)
    {
        Level& level = m_levels[left];
        level.nodes.resize(std::max(level.nodes.size(), level.count + count));
        return level.nodes.data() + std::exchange(level.count, level.count + count);
    }

    /// Expands a level's nodes until it has fewer than `least`.
    void drain(int left, std::size_t least)
    {
        constexpr int batchesPerQuestion = 256;
        Level& level = m_levels[left];
        while (level.count >= least && !m_stopped) {
            const std::size_t count = std::min(level.count, batchSize);
            level.count -= count;
            const std::span<const Node> nodes(&level.nodes[level.count], count);
            if (left == 0) {
                std::ranges::for_each(nodes, std::cref(m_arrival));
            } else {
                expand(nodes, left - 1);
                drain(left - 1, batchSize);
            }
            m_stopped = m_stopped || (++m_batches % batchesPerQuestion == 0 && !m_work.goesOn());
        }
    }

    /// A turn changes the inverse cube's coordinate alike in both directions, and a half turn not at all.
    /// So one read of the filter for each face stands for three.
    void expand(std::span<const Node> parents, int left)
    {
        const auto count = static_cast<std::uint16_t>(parents.size());
        Branch* end = m_faces.data();
        for (std::uint16_t index = 0; index < count; ++index)
            end = quarterTurnsAfter[parents[index].last].spread<fanRoom>(end, {index});
        const std::size_t faces =
            keepIfInverseWithin(m_shuffles, m_filter, parents.data(), {m_faces.data(), end}, left);

        end = m_branches.data();
        for (const Branch clockwise : std::span(m_faces).first(faces)) {
            *end++ = clockwise;
            *end++ = {clockwise.parent, inverseTurns[clockwise.turn], clockwise.inverseBound};
        }
        for (std::uint16_t index = 0; index < count; ++index) {
            const Node& parent = parents[index];
            Branch* after = halfTurnsAfter[parent.last].spread<fanRoom>(end, {index, 0, parent.inverseBound});
            end = parent.inverseBound <= left ? after : end;
        }

        std::span branches(m_branches.data(), end);
        if (left <= m_filter.radius())
            branches = branches.first(keepIfWithin(m_shuffles, m_filter, parents.data(), branches, left));
        follow(m_shuffles, parents.data(), branches, left, roomIn(left, branches.size()));
    }

    const Shuffles& m_shuffles;
    const Filter& m_filter;
    SharedWork& m_work;
    Arrival m_arrival;
    std::array<Level, Search::longest + 1> m_levels;
    std::vector<Branch> m_faces = std::vector<Branch>(batchSize * fanRoom);
    std::vector<Branch> m_branches = std::vector<Branch>(mostBranches + fanRoom);
    std::size_t m_batches = 0;
    bool m_stopped = false;
};

} // namespace

Search::Search(const Shuffles& shuffles, const Moves& solution, Judge judge)
    : m_shuffles(shuffles), m_judge(std::move(judge))
{
    for (const Move move : inverted(solution))
        m_start = turned(m_start, shuffles.turns[turnOf(move.face, move.turns)]);
    for (const SymmetryShuffles& symmetry : std::span(shuffles.symmetries).subspan(1)) {
        if (!m_judge && transformed(m_start, symmetry) == m_start)
            m_symmetries.push_back(symmetry);
    }
}

std::vector<Node> Search::openings(int turns, int length) const
{
    std::vector<Node> nodes{{m_start}};
    for (int made = 1; made <= turns; ++made)
        nodes = childrenOf(m_shuffles, nodes, length - made);
    if (m_symmetries.empty())
        return nodes;
    std::set<std::pair<Slots, Slots>> images;
    std::erase_if(nodes, [&](const Node& node) {
        if (images.contains({node.position.tilts, node.position.slotOfPiece}))
            return true;
        for (const SymmetryShuffles& symmetry : m_symmetries) {
            const Position image = transformed(node.position, symmetry);
            images.emplace(image.tilts, image.slotOfPiece);
        }
        return false;
    });
    for (Node& node : nodes)
        node.last = looseTurn(node.last);
    return nodes;
}

Search::Outcome Search::tryLength(int length, const Filter& filter, int threads,
                                  const std::function<bool(double)>& proceed) const
{
    // Each job is large enough to fill its batches, and small enough for the threads to end together.
    const int turns = std::clamp(length - filter.radius() - 3, 0, 4);
    const std::vector<Node> jobs = openings(turns, length);
    SharedWork work(jobs.size(), proceed);
    std::mutex mutex;
    Outcome outcome;
    const auto arrival = [&, solved = Position()](const Node& node) {
        if (node.position != solved)
            return;
        Moves moves;
        for (int left = length - 1; left >= 0; --left)
            moves.push_back(faceTurns[node.path[left]]);
        if (m_judge && !m_judge(moves))
            return;
        const std::scoped_lock lock(mutex);
        outcome.solution = moves;
        work.abandon();
    };
    outcome.exhausted = work.run(turns > 0 ? threads : 1, [&] {
        Walk walk(m_shuffles, filter, work, arrival);
        while (const auto job = work.take())
            walk.exhaust(jobs[*job], length - turns);
    });
    return outcome;
}

} // namespace cubewright::optimal
