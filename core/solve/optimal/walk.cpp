#include "core/solve/optimal/walk.h"

#include "core/solve/optimal/branching.h"
#include "core/solve/optimal/shared_work.h"

#include <cmath>
#include <utility>

namespace cubewright::optimal {
namespace {

constexpr Fans quarterTurns = fansOf({1, -1});
constexpr Fans clockwiseTurns = fansOf({1});
constexpr Fans halfTurns = fansOf({2});

/// Turns of the inverse cube undo the solution from its other end.
void changeEnds(Node& node)
{
    node.position = node.position.inverse();
    std::swap(node.last, node.lastAtOtherEnd);
    node.inverseBound = 0;
}

/// One thread's walk through the solutions of one split: depth first, but a batch of nodes at a time. It
/// chooses the front turns, then the back turns, and then the rest, which it need not do for most nodes.
class Walk {
public:
    /// Only exhaust() needs `work`.
    explicit Walk(const Quest& quest, SharedWork* work = nullptr, NodeCount mostNodes = 0)
        : m_shuffles(quest.shuffles), m_filter(quest.filter), m_quest(quest), m_work(work),
          m_mostNodes(mostNodes)
    {
    }

    /// The nodes that are one turn beyond some that have `left` turns to go.
    std::vector<Node> beyond(std::span<const Node> nodes, int left);

    /// Finds the solutions beyond a node that has `left` turns to go.
    void exhaust(const Node& node, int left);

    NodeCount nodes() const { return m_nodes; }

private:
    /// The nodes that wait with some number of turns left.
    struct Level {
        std::vector<Node> nodes;
        std::size_t count = 0;
    };

    std::span<Node> roomIn(int left, std::size_t count);

    /// Expands a level's nodes until it has fewer than `least`.
    void drain(int left, std::size_t least);

    /// Each of these adds children with `left` turns to go.
    void expand(std::span<const Node> parents, int left);
    void expandEnds(std::span<const Node> parents, int left);
    void expandMiddle(std::span<const Node> parents, int left);
    std::span<Node> addChildren(std::span<const Node> parents, std::span<const Branch> branches, int left);

    void addOtherWay(std::size_t count, int left);
    void arrive(const Node& node) const;

    const Shuffles& m_shuffles;
    const Filter& m_filter;
    const Quest& m_quest;
    SharedWork* m_work;
    NodeCount m_mostNodes;
    NodeCount m_nodes = 0;
    std::array<Level, longestPath + 1> m_levels;
    std::vector<Branch> m_faces;
    std::vector<Branch> m_branches = std::vector<Branch>(batchSize * Fan::most);
    std::size_t m_batches = 0;
    bool m_stopped = false;
};

std::vector<Node> Walk::beyond(std::span<const Node> nodes, int left)
{
    for (std::size_t first = 0; first < nodes.size(); first += batchSize)
        expand(nodes.subspan(first, std::min(batchSize, nodes.size() - first)), left - 1);
    Level children = std::exchange(m_levels[left - 1], {});
    children.nodes.resize(children.count);
    return std::move(children.nodes);
}

void Walk::exhaust(const Node& node, int left)
{
    roomIn(left, 1).front() = node;
    for (; left >= 0; --left)
        drain(left, 1);
}

std::span<Node> Walk::roomIn(int left, std::size_t count)
{
    Level& level = m_levels[left];
    level.nodes.resize(std::max(level.nodes.size(), level.count + count));
    return std::span(level.nodes).subspan(std::exchange(level.count, level.count + count), count);
}

void Walk::drain(int left, std::size_t least)
{
    constexpr int batchesPerQuestion = 256;
    Level& level = m_levels[left];
    while (level.count >= least && !m_stopped) {
        const std::size_t count = std::min(level.count, batchSize);
        level.count -= count;
        const std::span<const Node> nodes(&level.nodes[level.count], count);
        if (left == 0) {
            for (const Node& node : nodes)
                arrive(node);
        } else {
            expand(nodes, left - 1);
            drain(left - 1, batchSize);
        }
        if (m_nodes >= m_mostNodes)
            m_work->abandon();
        m_stopped = m_stopped || m_nodes >= m_mostNodes ||
                    (++m_batches % batchesPerQuestion == 0 && !m_work->goesOn());
    }
}

void Walk::expand(std::span<const Node> parents, int left)
{
    if (m_quest.length - left <= m_quest.split.front + m_quest.split.back) {
        expandEnds(parents, left);
    } else if (left >= m_filter.radius()) {
        std::span<Branch> branches = branchesOf(parents, m_branches, halfTurns);
        m_nodes += branches.size();
        if (left == m_filter.radius())
            branches = branches.first(keepIfWithin(m_shuffles, m_filter, parents.data(), branches, left));
        addChildren(parents, branches, left);
    } else {
        expandMiddle(parents, left);
    }
}

void Walk::expandEnds(std::span<const Node> parents, int left)
{
    const auto [front, halves, back, onlyQuarters] = m_quest.split;
    const int made = m_quest.length - left;
    // The last front turn changes the inverse's coordinate alike in both directions, so one stands for both.
    const Fans& fans = made == front                              ? clockwiseTurns
                       : onlyQuarters && made > 1 && made < front ? quarterTurns
                                                                  : everyTurn;
    std::span<Branch> branches = branchesOf(parents, m_branches, fans);
    m_nodes += branches.size();
    const bool isLast = made == front + back;
    if (isLast) {
        const auto keep = back > 0 ? keepIfWithin : keepIfInverseWithin;
        branches = branches.first(keep(m_shuffles, m_filter, parents.data(), branches, m_filter.radius()));
    }
    const std::span<Node> children = addChildren(parents, branches, left);
    if (back > 0 && (made == front || isLast))
        std::ranges::for_each(children, changeEnds);
    if (isLast && front > 0)
        addOtherWay(children.size(), left);
}

/// Copies the newest nodes of a level, with their last front turn made anticlockwise.
void Walk::addOtherWay(std::size_t count, int left)
{
    for (Node& node : roomIn(left, count)) {
        node = *(&node - count);
        node.position = turned(node.position, m_shuffles.turns[turnOf(faceTurns[node.last].face, 2)]);
        node.path[m_quest.length - m_quest.split.front] = node.last = inverseTurns[node.last];
    }
}

/// Here too, one read of the filter for each face stands for three turns of the inverse cube.
void Walk::expandMiddle(std::span<const Node> parents, int left)
{
    const std::span<Branch> faces = branchesOf(parents, m_faces, clockwiseTurns);
    m_nodes += faces.size();
    Branch* end = m_branches.data();
    for (const Branch clockwise :
         faces.first(keepIfInverseWithin(m_shuffles, m_filter, parents.data(), faces, left))) {
        *end++ = clockwise;
        *end++ = {clockwise.parent, inverseTurns[clockwise.turn], clockwise.inverseBound};
    }
    for (std::size_t index = 0; index < parents.size(); ++index) {
        const Node& parent = parents[index];
        if (parent.inverseBound <= left)
            end = halfTurns[parent.last].spread(end,
                                                {static_cast<std::uint16_t>(index), 0, parent.inverseBound});
    }
    const std::span branches(m_branches.data(), end);
    m_nodes += branches.size();
    const std::span<Node> children = addChildren(
        parents, branches.first(keepIfWithin(m_shuffles, m_filter, parents.data(), branches, left)), left);
    if (left <= placesRadius) {
        m_levels[left].count -= std::ranges::remove_if(children, [&](const Node& child) {
                                    return m_filter.boundOf(hashOfPlaces(child.position)) > left;
                                }).size();
    }
}

std::span<Node> Walk::addChildren(std::span<const Node> parents, std::span<const Branch> branches, int left)
{
    const std::span<Node> children = roomIn(left, branches.size());
    follow(m_shuffles, parents.data(), branches, left, children.data());
    return children;
}

void Walk::arrive(const Node& node) const
{
    if (node.position != Position())
        return;
    Moves moves;
    for (int left = node.earlierTurns + m_quest.length - 1; left >= 0; --left)
        moves.push_back(faceTurns[node.path[left]]);
    const auto first = moves.begin() + node.earlierTurns + m_quest.split.front;
    const Moves ending = inverted(Moves(first, first + m_quest.split.back));
    std::ranges::copy(ending, std::shift_left(first, moves.end(), m_quest.split.back));
    if (m_quest.accepts(moves))
        m_work->abandon();
}

} // namespace

double Split::cost() const
{
    constexpr double branching = 13.35;
    const auto sequences = [](int turns) {
        return turns == 0 ? 1 : turnCount * std::pow(branching, turns - 1);
    };
    return sequences(front) / (front > 0 ? 3 : 1) * sequences(back) *
           std::pow(2.0 / 3, onlyQuarters ? std::max(front - 2, 0) : 0);
}

bool walkOnThreads(const Quest& quest, std::vector<Node> nodes, int threads, const Progress& progress,
                   search::NodeBudget& budget)
{
    const int endTurns = quest.split.front + quest.split.back;
    if (quest.split.front == 0 && endTurns > 0)
        std::ranges::for_each(nodes, changeEnds);
    // Each job is large enough to fill its batches, and small enough for the threads to end together.
    constexpr int leastJobTurns = 4;
    constexpr std::size_t enoughJobs = 500;
    int made = 0;
    for (; made + leastJobTurns < endTurns && nodes.size() < enoughJobs; ++made)
        nodes = Walk(quest).beyond(nodes, quest.length - made);

    SharedWork work(nodes.size(), progress);
    std::atomic<NodeCount> visited = 0;
    const bool done = work.run(nodes.size() > 1 ? budget.threadsOf(threads) : 1, [&] {
        Walk walk(quest, &work, budget.left());
        while (const auto job = work.take())
            walk.exhaust(nodes[*job], quest.length - made);
        visited += walk.nodes();
    });
    budget.spend(visited);
    return done;
}

} // namespace cubewright::optimal
