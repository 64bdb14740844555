#include "core/solve/phases/phase.h"

#include "core/solve/search/depth_first_search.h"

namespace cubewright::phases {

using namespace search;

namespace {

std::vector<PoseGoal> goalsOf(const PhasePlan& plan)
{
    std::vector<PoseGoal> goals;
    std::ranges::transform(plan.subgoals, std::back_inserter(goals), &Subgoal::goal);
    return goals;
}

} // namespace

Phase::Phase(PhasePlan plan, std::shared_ptr<const MoveSet> next)
    : m_plan(std::move(plan)), m_next(std::move(next)), m_patterns(m_plan.moves, goalsOf(m_plan))
{
    for (MoveIndex move = 0; move < m_plan.moves->size(); ++move)
        m_isInNext.push_back(m_next->indexOf(m_plan.moves->twist(move)).has_value());
    for (const Subgoal& subgoal : m_plan.subgoals)
        m_projections.emplace_back(m_patterns, subgoal.goal);
}

bool Phase::fill(const QString& name, const BuildContext& context)
{
    const auto ballOf = [&](std::size_t subgoal, double size) {
        const Projection& projection = m_projections[subgoal];
        return Ball::upTo(size, projection, subgroupPatterns(projection, *m_next), context.progress);
    };
    if (m_plan.subgoals.size() > 1) {
        m_beam.emplace(m_patterns);
        for (std::size_t subgoal = 0; subgoal < m_plan.subgoals.size(); ++subgoal) {
            const std::shared_ptr<const Ball> ball = ballOf(subgoal, std::numeric_limits<double>::infinity());
            if (!ball || !context.progress.proceed(static_cast<double>(subgoal) /
                                                   static_cast<double>(m_plan.subgoals.size())))
                return false;
            m_beam->addHeuristic(ball, m_plan.subgoals[subgoal].weight);
        }
        return true;
    }
    // The outer shells, which hold nearly all patterns, go into filters.
    m_table.ball = ballOf(0, m_plan.tableSize / 32);
    // Where most moves lead to known patterns, a filter would take far longer to make than it ever saves.
    const double mostCost = 10 * m_plan.tableSize;
    while (m_table.ball && !m_table.ball->isComplete() && m_table.costOfNextFilter() <= mostCost &&
           m_table.ball->expectedSize(m_table.reach() + 1) <= m_plan.tableSize) {
        if (!m_table.addFilter(m_table.sizeOfNextFilter(SIZE_MAX).value(),
                               QString("%1-%2").arg(name).arg(m_table.reach() + 1), context))
            return false;
    }
    return m_table.ball != nullptr;
}

/// Whether a move of the next phase could come last, so that a shorter way stands for this one.
bool Phase::endsEarlier(std::span<const MoveIndex> path) const
{
    for (std::size_t index = 0; index < path.size(); ++index) {
        const auto commutes = [&](MoveIndex later) { return m_plan.moves->commute(path[index], later); };
        if (m_isInNext[path[index]] && std::ranges::all_of(path.subspan(index + 1), commutes))
            return true;
    }
    return false;
}

Candidates Phase::search(const Candidates& starts, double effort, const Progress& progress,
                         NodeCount& nodes) const
{
    Q_ASSERT(starts.size() > 0);
    const auto wanted = static_cast<std::size_t>(m_plan.solutions > 1 ? effort * m_plan.solutions : 1);
    Candidates results(starts.posesOf(0).size());
    // The states along the last result's path, most of which the next one shares.
    std::vector<Poses> trail(1);
    const Visitor keep = [&](std::size_t start, std::span<const MoveIndex> path) {
        if (endsEarlier(path))
            return true;
        std::size_t shared = 0;
        if (results.size() > 0 && results.originOf(results.size() - 1) == start)
            shared = std::ranges::mismatch(path, results.pathOf(results.size() - 1)).in1 - path.begin();
        else
            trail.front().assign(starts.posesOf(start).begin(), starts.posesOf(start).end());
        trail.resize(std::max(trail.size(), path.size() + 1));
        for (; shared < path.size(); ++shared)
            m_plan.moves->apply(path[shared], trail[shared + 1] = trail[shared]);
        results.add(trail[path.size()], starts.lengths()[start] + static_cast<int>(path.size()), start, path);
        return results.size() < wanted;
    };
    Poses roots;
    roots.reserve(starts.size() * m_patterns.width());
    for (std::size_t start = 0; start < starts.size(); ++start)
        m_patterns.append(starts.posesOf(start), roots);
    if (m_beam)
        nodes += m_beam->run(roots, starts.lengths(), static_cast<std::size_t>(effort * m_plan.width) + 1,
                             keep, progress);
    else
        nodes += tryAllWays(roots, starts.lengths(), keep, progress);
    return results;
}

NodeCount Phase::tryAllWays(std::span<const Pose> roots, std::span<const int> lengths, const Visitor& visit,
                            const Progress& progress) const
{
    // Where short ways are few, as they are near the goal, much longer ones would be of no use.
    constexpr int longestDetour = 4;
    const std::size_t width = m_patterns.width();
    std::size_t first = 0;
    int total = lengths.front();
    int last = INT_MAX;
    DepthFirstSearch search(
        m_table, {},
        [&](std::size_t root, std::span<const MoveIndex> path) {
            last = std::min(last, total + longestDetour);
            return visit(first + root, path);
        },
        progress);
    for (; total <= last; ++total) {
        // The longest starts come first: each of them is a new try, where the ways from one are much alike.
        for (std::size_t end = std::ranges::upper_bound(lengths, total) - lengths.begin(); end > 0;
             end = first) {
            const int length = lengths[end - 1];
            first = std::ranges::lower_bound(lengths, length) - lengths.begin();
            if (!search.run(roots.subspan(first * width, (end - first) * width), total - length))
                return search.nodeCount();
        }
    }
    return search.nodeCount();
}

} // namespace cubewright::phases
