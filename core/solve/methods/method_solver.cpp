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

} // namespace

/// A solution so far, and the cube that it leaves.
struct MethodSolver::Attempt {
    Attempt(const StageSearches::Way& way, Stage stage) : poses(way.view.poses)
    {
        // The first step begins by turning the cube over.
        twists = rotationTwists(*cube(), cube()->group()[way.view.rotation]).value();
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

std::vector<MethodSolver::Attempt> MethodSolver::cfop(const Poses& poses) const
{
    const auto slotsOf = [](const Attempt& attempt) { return slotsSolved(attempt.poses).value(); };
    std::vector<Attempt> attempts;
    for (const StageSearches::Way& way : m_searches.crosses(poses))
        attempts.emplace_back(way, Stage::Cross);
    for (int count = 1; count <= slotCount; ++count) {
        // A pair that is solved already is worth the moves that one takes.
        constexpr int usualPair = 7;
        std::ranges::stable_sort(attempts, {}, [&](const Attempt& attempt) {
            return attempt.length - usualPair * std::popcount(slotsOf(attempt));
        });
        for (const Attempt& attempt : std::exchange(attempts, {}) | std::views::take(breadth)) {
            const Slots solved = slotsOf(attempt);
            if (std::popcount(solved) >= count)
                attempts.push_back(attempt);
            for (int slot = 0; slot < slotCount && std::popcount(solved) < count; ++slot) {
                if ((solved >> slot & 1) == 0)
                    attempts.emplace_back(attempt).add(
                        Stage::Pair, m_searches.toPairs(attempt.poses, solved | 1U << slot), slotName(slot));
            }
        }
    }
    for (Attempt& attempt : attempts) {
        attempt.add(Stage::OrientLastLayer, caseSet("OLL"));
        attempt.add(Stage::PermuteLastLayer, caseSet("PLL"));
    }
    return attempts;
}

std::vector<MethodSolver::Attempt> MethodSolver::roux(const Poses& poses) const
{
    std::vector<Attempt> attempts;
    for (const StageSearches::Way& way : m_searches.firstBlocks(poses) | std::views::take(breadth)) {
        Attempt& attempt = attempts.emplace_back(way, Stage::FirstBlock);
        attempt.add(Stage::SecondBlock, m_searches.toSecondBlock(attempt.poses));
        attempt.add(Stage::LastLayerCorners, caseSet("CMLL"));
        attempt.add(Stage::LastSixEdges, m_searches.toLastSixEdges(attempt.poses));
    }
    return attempts;
}

CubeResult MethodSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    Q_ASSERT(request.state.size() == 3);
    CubeSolution solution;
    CubeState state = request.state;
    if (!isSolved(state)) {
        const Poses poses = posesIn(*cube(), state);
        const Attempt best = std::ranges::min(request.method == Method::Cfop ? cfop(poses) : roux(poses), {},
                                              &Attempt::length);
        solution = {movesOf(best.twists), best.steps};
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
