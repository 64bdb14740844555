#include "core/solve/methods/method_solver.h"

#include "core/messages/state_messages.h"
#include "core/puzzle/cube_types.h"
#include "core/puzzle/rewriting.h"
#include "core/puzzle/twin.h"
#include "core/solve/methods/cases.h"

#include <ranges>

namespace cubewright::methods {
namespace {

/// How many crosses or first blocks are followed up, and how many orders of pairs.
constexpr std::size_t breadth = 4;

/// Once it is, only the most promising candidate is followed up.
bool isSpent(std::optional<NodeCount> budget, NodeCount nodes)
{
    return budget && nodes >= *budget;
}

} // namespace

/// A solution so far, and the cube that it leaves.
struct MethodSolver::Candidate {
    Candidate(const StageSearches::Way& way, Stage stage) : poses(way.reoriented.poses)
    {
        // The first step begins by turning the cube over.
        twists = rotationTwists(*cube(), cube()->group()[way.reoriented.rotation]).value();
        twists.append_range(way.twists);
        if (!twists.empty())
            steps.push_back({stage, twists.size()});
        poses = after(std::move(poses), way.twists);
        length = static_cast<int>(way.twists.size());
    }

    void add(Stage stage, const Twists& more, const QString& caseName = {})
    {
        if (more.empty())
            return;
        poses = after(std::move(poses), more);
        twists.append_range(more);
        steps.push_back({.stage = stage, .length = more.size(), .caseName = caseName});
        length += static_cast<int>(
            std::ranges::count_if(more, [](Twist twist) { return !cube()->isRotation(twist); }));
    }

    void add(Stage stage, const CaseSet& set)
    {
        const CaseSet::Answer answer = set.answerFor(poses);
        add(stage, answer.twists, answer.recognised ? answer.recognised->name : QString());
    }

    Poses poses;
    Twists twists;
    std::vector<Step> steps;
    /// A slice counts 1.
    int length = 0;
};

std::vector<MethodSolver::Candidate> MethodSolver::cfop(const Poses& poses, std::optional<NodeCount> budget,
                                                        NodeCount& nodes) const
{
    const auto slotsOf = [](const Candidate& candidate) { return slotsSolved(candidate.poses).value(); };
    std::vector<Candidate> candidates;
    for (const StageSearches::Way& way : m_searches.crosses(poses, &nodes))
        candidates.emplace_back(way, Stage::Cross);
    for (int count = 1; count <= slotCount; ++count) {
        // A pair that is solved already is worth the moves that one takes.
        constexpr int usualPair = 7;
        std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
            return candidate.length - usualPair * std::popcount(slotsOf(candidate));
        });
        for (const Candidate& candidate : std::exchange(candidates, {}) | std::views::take(breadth)) {
            const Slots solved = slotsOf(candidate);
            if (std::popcount(solved) >= count)
                candidates.push_back(candidate);
            for (int slot = 0; slot < slotCount && std::popcount(solved) < count; ++slot) {
                if ((solved >> slot & 1) == 0)
                    candidates.emplace_back(candidate).add(
                        Stage::Pair, m_searches.toPairs(candidate.poses, solved | 1U << slot, &nodes),
                        slotName(slot));
            }
            if (isSpent(budget, nodes))
                break;
        }
    }
    for (Candidate& candidate : candidates) {
        candidate.add(Stage::OrientLastLayer, caseSet("OLL"));
        candidate.add(Stage::PermuteLastLayer, caseSet("PLL"));
    }
    return candidates;
}

std::vector<MethodSolver::Candidate> MethodSolver::roux(const Poses& poses, std::optional<NodeCount> budget,
                                                        NodeCount& nodes) const
{
    std::vector<Candidate> candidates;
    for (const StageSearches::Way& way : m_searches.firstBlocks(poses, &nodes) | std::views::take(breadth)) {
        Candidate& candidate = candidates.emplace_back(way, Stage::FirstBlock);
        candidate.add(Stage::SecondBlock, m_searches.toSecondBlock(candidate.poses, &nodes));
        candidate.add(Stage::LastLayerCorners, caseSet("CMLL"));
        candidate.add(Stage::LastSixEdges, m_searches.toLastSixEdges(candidate.poses, &nodes));
        if (isSpent(budget, nodes))
            break;
    }
    return candidates;
}

CubeResult MethodSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    Q_ASSERT(request.state.size() == 3);
    CubeSolution solution;
    CubeState state = request.state;
    if (!isSolved(state)) {
        const Poses poses = posesIn(*cube(), state);
        NodeCount nodes = 0;
        const Candidate best =
            std::ranges::min(request.method == Method::Cfop ? cfop(poses, request.nodeBudget, nodes)
                                                            : roux(poses, request.nodeBudget, nodes),
                             {}, &Candidate::length);
        solution = {.moves = movesOf(best.twists), .steps = best.steps, .nodes = nodes};
        state.apply(solution.moves);
    }
    if (isSolved(state, request.pictures))
        return solution;
    return m_centres.solve({state, request.pictures}, progress).transform([&](const CubeSolution& centres) {
        solution.moves.append_range(centres.moves);
        solution.steps.push_back({Stage::PictureCentres, centres.moves.size()});
        return solution;
    });
}

QString slotName(int slot)
{
    return faceName(slot < 2 ? Face::F : Face::B) + ' ' + faceName(slot % 3 == 0 ? Face::R : Face::L);
}

} // namespace cubewright::methods
