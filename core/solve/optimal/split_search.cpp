#include "core/solve/optimal/split_search.h"

#include "core/solve/optimal/shared_work.h"
#include "core/solve/optimal/successors.h"

#include <cmath>
#include <utility>

// Turns are chosen in another order than a solution makes them: front, back, half turns, middle. Throughout,
// `left` is the number of turns that are still to be chosen after a node.

namespace cubewright::optimal {
namespace {

using search::NodeBudget;

constexpr SuccessorTable quarterTurns = successorsBy({1, -1});
constexpr SuccessorTable clockwiseTurns = successorsBy({1});
constexpr SuccessorTable halfTurns = successorsBy({2});

/// Goes over to the other end of the solution, which turns of the inverse cube undo.
void changeEnds(Node& node)
{
    node.position = node.position.inverse();
    std::swap(node.last, node.lastAtOtherEnd);
    node.inverseBound = 0;
}

/// The nodes that wait with one number of turns left. Unlike a vector, it never clears the memory that it
/// hands out again.
class NodeStack {
public:
    std::size_t size() const { return m_size; }

    /// Room for more, which the caller fills. It invalidates earlier spans.
    std::span<Node> push(std::size_t count)
    {
        m_nodes.resize(std::max(m_nodes.size(), m_size + count));
        m_size += count;
        return top(count);
    }

    std::span<Node> top(std::size_t count)
    {
        Q_ASSERT(count <= m_size);
        return std::span(m_nodes).subspan(m_size - count, count);
    }

    /// The nodes stay where they are until the next push.
    std::span<Node> pop(std::size_t count)
    {
        const std::span<Node> nodes = top(count);
        m_size -= count;
        return nodes;
    }

private:
    std::vector<Node> m_nodes;
    std::size_t m_size = 0;
};

/// Takes batches of nodes one turn further, by the rule of the part of the split that the turn is in.
class Expander {
public:
    explicit Expander(const SplitProblem& problem)
        : m_shuffles(problem.shuffles), m_table(problem.table), m_split(problem.split),
          m_length(problem.length)
    {
    }

    /// Pushes the children that the table does not rule out, which have `left` turns to follow.
    void expand(std::span<const Node> parents, int left, NodeStack& children)
    {
        Q_ASSERT(parents.size() <= batchSize && left >= 0 && left < m_length);
        const int number = m_length - left;
        if (number <= m_split.front + m_split.back)
            addEndTurn(parents, left, children);
        else if (left >= m_table.radius())
            addHalfTurn(parents, left, children);
        else
            addMiddleTurn(parents, left, children);
    }

    /// The branches that it has tried.
    NodeCount nodeCount() const { return m_nodeCount; }

private:
    /// For the front or back turn with this number, counted from 1.
    const SuccessorTable& endTurnsAt(int number) const
    {
        // Both directions change the inverse's coordinate alike, so one stands for both until that is read.
        if (number == m_split.front)
            return clockwiseTurns;
        return m_split.onlyQuarters && number > 1 && number < m_split.front ? quarterTurns : everyTurn;
    }

    void addEndTurn(std::span<const Node> parents, int left, NodeStack& children)
    {
        const int number = m_length - left;
        const bool hasBack = m_split.back > 0;
        const bool endsFront = number == m_split.front;
        const bool endsBoth = number == m_split.front + m_split.back;

        std::span<Branch> branches = branchesOf(parents, m_branches, endTurnsAt(number));
        m_nodeCount += branches.size();
        // Nearly all of a search's time goes here. While the back is chosen, the nodes hold the inverse cube.
        if (endsBoth) {
            const int radius = m_table.radius();
            branches = hasBack ? within(radius, parents, branches) : inverseWithin(radius, parents, branches);
        }
        const std::span<Node> added = push(parents, branches, left, children);
        if (hasBack && (endsFront || endsBoth))
            std::ranges::for_each(added, changeEnds);
        if (endsBoth && m_split.front > 0)
            addAnticlockwiseTwins(added.size(), children);
    }

    /// Copies the newest nodes, with their last front turn made the other way.
    void addAnticlockwiseTwins(std::size_t count, NodeStack& nodes) const
    {
        const std::span<Node> twins = nodes.push(count);
        std::ranges::copy(nodes.top(2 * count).first(count), twins.begin());
        const int leftAfterFront = m_length - m_split.front;
        for (Node& twin : twins) {
            Q_ASSERT(twin.last == twin.path[leftAfterFront] && faceTurns[twin.last].turns == 1);
            const Turn halfTurn = turnOf(faceTurns[twin.last].face, 2);
            twin.position = turned(twin.position, m_shuffles.turns[halfTurn]);
            twin.last = inverseTurns[twin.last];
            twin.path[leftAfterFront] = twin.last;
        }
    }

    void addHalfTurn(std::span<const Node> parents, int left, NodeStack& children)
    {
        std::span<Branch> branches = branchesOf(parents, m_branches, halfTurns);
        m_nodeCount += branches.size();
        // Only the middle is left, so the table can judge the cube's own coordinate too.
        if (left == m_table.radius())
            branches = within(left, parents, branches);
        push(parents, branches, left, children);
    }

    /// A turn must leave three things in reach: the inverse's coordinate, the cube's, and the pieces' places.
    void addMiddleTurn(std::span<const Node> parents, int left, NodeStack& children)
    {
        const std::span<Branch> branches = branchesThatSuitTheInverse(parents, left);
        m_nodeCount += branches.size();
        const std::span<Node> added = push(parents, within(left, parents, branches), left, children);
        if (left <= placesRadius) {
            const auto isTooFar = [&](const Node& child) {
                return m_table.boundOf(hashOfPlaces(child.position)) > left;
            };
            children.pop(std::ranges::remove_if(added, isTooFar).size());
        }
    }

    /// One read for each face decides both of its quarter turns, and its half turn needs none.
    std::span<Branch> branchesThatSuitTheInverse(std::span<const Node> parents, int left)
    {
        const std::span<Branch> faces = branchesOf(parents, m_faces, clockwiseTurns);
        m_nodeCount += faces.size();
        Branch* end = m_branches.data();
        for (const Branch clockwise : inverseWithin(left, parents, faces)) {
            *end++ = clockwise;
            *end++ = {clockwise.parent, inverseTurns[clockwise.turn], clockwise.inverseBound};
        }
        for (std::size_t index = 0; index < parents.size(); ++index) {
            const Node& parent = parents[index];
            const Branch stem{.parent = static_cast<std::uint16_t>(index),
                              .inverseBound = parent.inverseBound};
            if (parent.inverseBound <= left)
                end = halfTurns[parent.last].writeTo(end, stem);
        }
        return {m_branches.data(), end};
    }

    std::span<Branch> within(int distance, std::span<const Node> parents, std::span<Branch> branches) const
    {
        return branches.first(keepIfWithin(m_shuffles, m_table, parents.data(), branches, distance));
    }

    std::span<Branch> inverseWithin(int distance, std::span<const Node> parents,
                                    std::span<Branch> branches) const
    {
        return branches.first(keepIfInverseWithin(m_shuffles, m_table, parents.data(), branches, distance));
    }

    std::span<Node> push(std::span<const Node> parents, std::span<const Branch> branches, int left,
                         NodeStack& children) const
    {
        const std::span<Node> added = children.push(branches.size());
        follow(m_shuffles, parents.data(), branches, left, added.data());
        return added;
    }

    const Shuffles& m_shuffles;
    const PruningTable& m_table;
    Split m_split;
    int m_length;
    std::vector<Branch> m_faces;
    std::vector<Branch> m_branches = std::vector<Branch>(batchSize * Successors::room);
    NodeCount m_nodeCount = 0;
};

/// A finished node's turns, in the order in which they solve the cube.
Moves solutionOf(const Node& node, const SplitProblem& problem)
{
    Moves chosen;
    for (int left = node.earlierTurns + problem.length - 1; left >= 0; --left)
        chosen.push_back(faceTurns[node.path[left]]);
    const auto back = chosen.begin() + node.earlierTurns + problem.split.front;
    const auto halves = back + problem.split.back;

    Moves solution(chosen.begin(), back);
    solution.insert(solution.end(), halves, chosen.end());
    std::ranges::copy(inverted(Moves(back, halves)), std::back_inserter(solution));
    return solution;
}

/// One thread's search: depth first, but a batch of nodes at a time.
class DepthFirstSearch {
public:
    DepthFirstSearch(const SplitProblem& problem, SharedWork& work, NodeCount mostNodes)
        : m_problem(problem), m_work(work), m_mostNodes(mostNodes), m_expander(problem)
    {
    }

    /// Finds all solutions beyond a node.
    void exhaust(const Node& node, int left)
    {
        m_stacks[left].push(1).front() = node;
        // Each level's last batch is seldom full, and so has waited until now.
        for (; left >= 0; --left)
            drain(left, 1);
    }

    NodeCount nodeCount() const { return m_expander.nodeCount(); }

private:
    /// Takes batches from a level until it has fewer than `least` nodes. Children wait for a full batch.
    void drain(int left, std::size_t least)
    {
        NodeStack& stack = m_stacks[left];
        while (stack.size() >= least && !m_isStopped) {
            const std::span<const Node> batch = stack.pop(std::min(stack.size(), batchSize));
            if (left == 0) {
                offerSolutions(batch);
            } else {
                m_expander.expand(batch, left - 1, m_stacks[left - 1]);
                drain(left - 1, batchSize);
            }
            m_isStopped = m_isStopped || !goesOn();
        }
    }

    /// The table lets some nodes through that are not solved.
    void offerSolutions(std::span<const Node> leaves) const
    {
        for (const Node& leaf : leaves) {
            if (leaf.position == Position() && m_problem.accepts(solutionOf(leaf, m_problem)))
                m_work.abandon();
        }
    }

    bool goesOn()
    {
        constexpr int batchesPerQuestion = 256;
        if (nodeCount() >= m_mostNodes) {
            m_work.abandon();
            return false;
        }
        return ++m_batches % batchesPerQuestion != 0 || m_work.goesOn();
    }

    const SplitProblem& m_problem;
    SharedWork& m_work;
    NodeCount m_mostNodes;
    Expander m_expander;
    /// By the turns left.
    std::array<NodeStack, longestPath + 1> m_stacks;
    std::size_t m_batches = 0;
    bool m_isStopped = false;
};

/// Goes breadth first until there are enough nodes for threads to share. Returns the turns that they have
/// left.
int divideIntoJobs(const SplitProblem& problem, std::vector<Node>& nodes)
{
    // Each job is large enough to fill its batches, and small enough for the threads to end together.
    constexpr int leastJobTurns = 4;
    constexpr std::size_t enoughJobs = 500;
    const int mostTurns = problem.split.front + problem.split.back - leastJobTurns;
    int left = problem.length;
    for (int made = 0; made < mostTurns && nodes.size() < enoughJobs; ++made) {
        --left;
        Expander expander(problem);
        NodeStack children;
        for (std::span<const Node> rest = nodes; !rest.empty();) {
            const std::size_t count = std::min(batchSize, rest.size());
            expander.expand(rest.first(count), left, children);
            rest = rest.subspan(count);
        }
        const std::span<const Node> all = children.top(children.size());
        nodes.assign(all.begin(), all.end());
    }
    return left;
}

} // namespace

double Split::cost() const
{
    constexpr double branching = 13.35;
    const auto sequences = [](int turns) {
        return turns == 0 ? 1 : turnCount * std::pow(branching, turns - 1);
    };
    // A third of all turns are clockwise, and two thirds are quarter turns.
    const double lastIsClockwise = front > 0 ? 1.0 / 3 : 1;
    const double othersAreQuarters = onlyQuarters ? std::pow(2.0 / 3, std::max(front - 2, 0)) : 1;
    return sequences(front) * lastIsClockwise * othersAreQuarters * sequences(back);
}

bool searchSplit(const SplitProblem& problem, std::vector<Node> roots, int threads, const Progress& progress,
                 NodeBudget& budget)
{
    const Split& split = problem.split;
    Q_ASSERT(split.front + split.halves + split.back == std::max(problem.length - problem.table.radius(), 0));
    Q_ASSERT(!roots.empty() && roots.front().earlierTurns + problem.length <= longestPath);
    if (split.front == 0 && split.back > 0)
        std::ranges::for_each(roots, changeEnds);
    const int left = divideIntoJobs(problem, roots);

    SharedWork work(roots.size(), progress);
    std::atomic<NodeCount> nodes = 0;
    const bool isExhausted = work.run(roots.size() > 1 ? budget.threadsOf(threads) : 1, [&] {
        DepthFirstSearch search(problem, work, budget.left());
        while (const auto job = work.take())
            search.exhaust(roots[*job], left);
        nodes += search.nodeCount();
    });
    budget.spend(nodes);
    return isExhausted;
}

} // namespace cubewright::optimal
