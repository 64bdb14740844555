#include "core/solve/search/goal_search.h"

#include "core/solve/parallel.h"
#include "core/solve/search/depth_first_search.h"

#include <set>

namespace cubewright::search {
namespace {

using Kind = SolveFault::Kind;

/// The pieces of one sticker that stay where they are, whichever cut is turned.
std::vector<int> centresOf(const PosedShape& shape)
{
    std::vector<int> centres;
    const Twists cuts = shape.cutTwists();
    for (int piece = 0; piece < shape.pieceCount() && !shape.changesShape; ++piece) {
        if (shape.stickersOf(piece).size() == 1)
            centres.push_back(piece);
    }
    for (const Twist twist : cuts) {
        Poses poses(shape.pieceCount());
        shape.apply(twist, poses);
        std::erase_if(centres, [&](int piece) { return shape.placeOf(piece, poses[piece]) != piece; });
    }
    return centres;
}

} // namespace

/// The pruning table of the goal in some holdings, and the choice of when it grows.
class GoalSearch::Tables {
public:
    Tables(const GoalSearch& search, const Poses& holdings)
        : m_resources(search.m_resources), m_patterns(search.m_moves, goalsOf(search, holdings))
    {
        const PosedShape& shape = search.moves().shape();
        PoseGoal relaxed = search.m_goals.front();
        const Poses upright = goalPatterns(m_patterns, relaxed);
        Poses goals;
        for (const Pose holding : holdings)
            std::ranges::transform(upright, std::back_inserter(goals),
                                   [&](Pose pose) { return shape.group().then(pose, holding); });
        m_projection.emplace(m_patterns, relaxed);
        m_isExact = relaxed == search.m_goals.front() && m_projection->seesBlockers();
        m_table.ball = std::make_shared<Ball>(*m_projection, goals);
    }

    const Patterns& patterns() const { return m_patterns; }
    /// Whether a pattern's key tells all that the goal asks for.
    bool isExact() const { return m_isExact; }
    void addCost(NodeCount nodes) { m_spent += nodes; }
    std::size_t bytes() const { return m_bytes; }

    /// The table for a search of this length, which is expected to take so many nodes with a reach of
    /// `reach`.
    PruningTable tableFor(int length, double nodes, int reach, const Progress& progress)
    {
        const std::scoped_lock lock(m_mutex);
        const double branching = m_patterns.moves().branching();
        while (m_table.reach() < length &&
               static_cast<double>(m_spent) + nodes / std::pow(branching, m_table.reach() - reach) >
                   m_table.costOfNextFilter() &&
               grow({m_resources.store, m_resources.threads, progress})) {
            m_spent = 0;
            m_bytes = m_table.bytes();
        }
        return m_table;
    }

private:
    static std::vector<PoseGoal> goalsOf(const GoalSearch& search, const Poses& holdings)
    {
        std::vector<PoseGoal> goals;
        for (const Pose holding : holdings)
            goals.push_back(search.m_goals[holding]);
        return goals;
    }

    /// Reaches one move further. The ball follows one move behind for as long as it is small.
    bool grow(const BuildContext& context)
    {
        const Ball& ball = *m_table.ball;
        const double largestBall = std::min(static_cast<double>(m_resources.memory) / 16, 16e6);
        if (m_table.filters.size() == 1 && ball.canGrow() &&
            Ball::bytesFor(ball.expectedSize(ball.radius() + 1)) < largestBall) {
            const std::shared_ptr<const Ball> grown = ball.grown(context.progress);
            if (!grown)
                return false;
            m_table = {grown};
            if (grown->isComplete())
                return true;
        }
        const std::optional<std::size_t> size = m_table.sizeOfNextFilter(m_resources.memory);
        return size && m_table.addFilter(*size, "last-goal", context);
    }

    Resources m_resources;
    Patterns m_patterns;
    std::optional<Projection> m_projection;
    bool m_isExact = false;
    std::mutex m_mutex;
    PruningTable m_table;
    /// The nodes that were searched since the table last grew.
    std::atomic<NodeCount> m_spent = 0;
    std::atomic<std::size_t> m_bytes = 0;
};

/// Iterative deepening from one state.
class GoalSearch::Run {
public:
    Run(const GoalSearch& search, const Poses& state, Poses holdings, const Wanted& wanted,
        const Visitor& visitor, NodeBudget& budget)
        : m_search(search), m_state(state), m_holdings(std::move(holdings)), m_wanted(wanted),
          m_visitor(visitor), m_budget(budget), m_tables(search.tablesFor(m_holdings))
    {
        m_tables->patterns().append(state, m_root);
    }

    std::expected<void, SolveFault> run(const Progress& progress)
    {
        // A few more moves give plenty of other solutions, unless there are none.
        constexpr int longestDetour = 6;
        constexpr double worthAChain = 3e6;
        constexpr int longest = 255;
        const double branching = m_search.moves().branching();
        int last = m_wanted.mostLength.value_or(longest);
        double nodes = 0;
        int reach = 0;
        bool isReachable = m_search.moves().shape().changesShape;
        for (int length = m_wanted.leastLength; length <= last && !m_isOver; ++length) {
            nodes *= branching;
            // The chain would take longer than most searches do.
            if (!isReachable && m_found == 0 && (nodes > worthAChain || length > 24) &&
                !(isReachable = canReachGoal()))
                return unsolved(Kind::GoalOutOfReach);
            const PruningTable table = m_tables->tableFor(length, nodes, reach, progress);
            const Ball& ball = *table.ball;
            if (ball.isComplete() &&
                ball.distances().distanceOf(ball.projection().keyOf(m_root.data())) == DistanceTable::absent)
                return unsolved(Kind::GoalOutOfReach);
            reach = std::min(table.reach(), longest);
            nodes = static_cast<double>(searchLength(
                table, length, nodes, progress.as(ProgressReport::Kind::RulingOutLength, length)));
            if (progress.isStopped() && !m_isOver)
                return unsolved(Kind::Stopped);
            if (m_budget.isSpent() && !m_isOver)
                return unsolved(Kind::OutOfTime);
            if (m_found > 0)
                last = std::min(last, m_wanted.extent == Wanted::Extent::AndLonger && length > 0
                                          ? length + longestDetour
                                          : length);
        }
        if (m_found > 0)
            return {};
        return unsolved(m_wanted.mostLength ? Kind::NoneWithinLength : Kind::GoalOutOfReach);
    }

private:
    bool canReachGoal() const
    {
        return std::ranges::any_of(m_holdings, [&](Pose holding) {
            return isWithinReach(m_search.moves(), m_search.m_goals[holding], m_state);
        });
    }

    NodeCount searchLength(const PruningTable& table, int length, double expectedNodes,
                           const Progress& progress)
    {
        constexpr double worthSharing = 2e5;
        const int threads = expectedNodes > worthSharing && length > table.reach()
                                ? m_budget.threadsOf(m_search.m_resources.threads)
                                : 1;
        const bool isExact = m_tables->isExact();
        const bool hasInverses = m_holdings == Poses{0} && table.ball->projection().hasInverses();
        DepthFirstSearch::Tickets tickets = 0;
        std::atomic<NodeCount> nodes = 0;
        std::optional<Path> first;
        std::mutex mutex;
        const auto visit = [&](std::size_t /*root*/, std::span<const MoveIndex> path) {
            if (!isSolution(path))
                return true;
            const std::scoped_lock lock(mutex);
            if (m_wanted.extent != Wanted::Extent::First)
                deliver(path);
            else if (!first || std::ranges::lexicographical_compare(path, *first))
                first.emplace(path.begin(), path.end());
            if (first || m_isOver)
                DepthFirstSearch::withdraw(tickets);
            return !first && !m_isOver;
        };
        parallelFor(threads, threads, [&](int /*thread*/) {
            DepthFirstSearch search(table, {isExact, isExact, hasInverses}, visit, progress, m_budget.left(),
                                    threads > 1 ? &tickets : nullptr);
            search.run(m_root, length);
            nodes += search.nodeCount();
        });
        if (first) {
            deliver(*first);
            m_isOver = true;
        }
        m_tables->addCost(nodes);
        m_budget.spend(nodes);
        return nodes;
    }

    void deliver(std::span<const MoveIndex> path)
    {
        ++m_found;
        m_isOver = m_isOver || !m_visitor(m_search.moves().twistsOf(path));
    }

    /// It meets the goal at its end and not before, and never comes back to where it has been.
    bool isSolution(std::span<const MoveIndex> path) const
    {
        Poses poses = m_state;
        const auto isDone = [&] {
            return std::ranges::any_of(m_holdings,
                                       [&](Pose holding) { return meets(m_search.m_goals[holding], poses); });
        };
        std::set<Poses> seen;
        for (const MoveIndex move : path) {
            if (m_wanted.extent == Wanted::Extent::AndLonger) {
                Poses pattern;
                m_tables->patterns().append(poses, pattern);
                if (isDone() || !seen.insert(pattern).second)
                    return false;
            }
            m_search.moves().apply(move, poses);
        }
        return isDone();
    }

    const GoalSearch& m_search;
    const Poses& m_state;
    Poses m_holdings;
    const Wanted& m_wanted;
    const Visitor& m_visitor;
    NodeBudget& m_budget;
    std::shared_ptr<Tables> m_tables;
    Poses m_root;
    std::size_t m_found = 0;
    bool m_isOver = false;
};

GoalSearch::GoalSearch(std::shared_ptr<const MoveSet> moves, PoseGoal goal, const Resources& resources)
    : m_moves(std::move(moves)), m_resources(resources)
{
    const PosedShape& shape = m_moves->shape();
    m_centres = centresOf(shape);
    std::erase_if(m_centres, [&](int piece) { return goal[piece] == anyPose(shape); });
    for (Pose holding = 0; holding < static_cast<Pose>(shape.rotations.size()); ++holding) {
        m_goals.push_back(held(shape, goal, holding));
        m_keepingCentres[holding] =
            std::ranges::all_of(m_centres, [&](int piece) { return shape.placeOf(piece, holding) == piece; });
    }
    m_sources.resize(m_goals.size(), PoseGoal(goal.size()));
    for (int piece = 0; piece < shape.pieceCount(); ++piece) {
        PoseSet seen;
        for (int pose = 0; pose < shape.group().order(); ++pose) {
            if (seen[pose])
                continue;
            const PoseSet orbit = m_moves->orbitOf(piece, PoseSet().set(pose));
            seen |= orbit;
            for (std::size_t holding = 0; holding < m_goals.size(); ++holding) {
                if ((m_goals[holding][piece] & orbit).any())
                    m_sources[holding][piece] |= orbit;
            }
        }
    }
}

GoalSearch::~GoalSearch() = default;

Poses GoalSearch::holdingsFor(const Poses& state) const
{
    Poses holdings;
    for (Pose holding = 0; holding < static_cast<Pose>(m_sources.size()); ++holding) {
        if (meets(m_sources[holding], state))
            holdings.push_back(holding);
    }
    if (std::ranges::any_of(holdings, [this](Pose holding) { return m_keepingCentres[holding]; }))
        std::erase_if(holdings, [this](Pose holding) { return !m_keepingCentres[holding]; });
    return holdings;
}

std::optional<Pose> GoalSearch::holdingOfCentres(const Poses& state) const
{
    const auto suits = [&](const PoseGoal& goal) {
        return std::ranges::all_of(m_centres, [&](int piece) { return goal[piece][state[piece]]; });
    };
    const auto found = std::ranges::find_if(m_goals, suits);
    return suits(m_sources.front()) || found == m_goals.end()
               ? std::nullopt
               : std::optional(static_cast<Pose>(found - m_goals.begin()));
}

std::shared_ptr<GoalSearch::Tables> GoalSearch::tablesFor(const Poses& holdings) const
{
    const std::scoped_lock lock(m_mutex);
    // Those for other holdings may share a small part of the memory.
    std::erase_if(m_tables, [&](const auto& entry) {
        return entry.first != holdings && entry.second->bytes() > m_resources.memory / PoseGroup::maxOrder;
    });
    std::shared_ptr<Tables>& tables = m_tables[holdings];
    if (!tables)
        tables = std::make_shared<Tables>(*this, holdings);
    return tables;
}

std::expected<void, SolveFault> GoalSearch::run(const Poses& state, const Wanted& wanted,
                                                const Visitor& visitor, const Progress& progress,
                                                NodeBudget& budget) const
{
    Poses holdings = holdingsFor(state);
    if (holdings.empty())
        return unsolved(Kind::GoalOutOfReach);
    return Run(*this, state, std::move(holdings), wanted, visitor, budget).run(progress);
}

std::expected<Twists, SolveFault> GoalSearch::first(const Poses& state, const Wanted& wanted,
                                                    const Progress& progress, NodeBudget& budget) const
{
    Twists solution;
    const Visitor keep = [&](const Twists& twists) {
        solution = twists;
        return false;
    };
    return run(state, wanted, keep, progress, budget).transform([&] { return solution; });
}

} // namespace cubewright::search
