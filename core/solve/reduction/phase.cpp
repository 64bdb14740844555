#include "core/solve/reduction/phase.h"

#include <numeric>

namespace cubewright::reduction {
namespace {

std::vector<Pattern> goalsOf(int size, const PhasePlan& plan)
{
    const Patterns patterns(size, plan.fields, plan.goalMoves);
    std::vector goals{*patterns.read(Cube(CubeState(size)), plan.goalChoice)};
    Neighbours neighbours;
    for (std::size_t next = 0; next < goals.size(); ++next) {
        patterns.turn(goals[next], neighbours);
        for (const Pattern& neighbour : std::span(neighbours).first(plan.goalMoves.size())) {
            if (!std::ranges::contains(goals, neighbour))
                goals.push_back(neighbour);
        }
    }
    std::ranges::sort(goals);
    return goals;
}

} // namespace

Phase::Phase(int size, PhasePlan itsPlan)
    : plan(std::move(itsPlan)), patterns(size, plan.fields, plan.moves), goals(goalsOf(size, plan))
{
    std::vector<int> everyField(plan.fields.size());
    std::iota(everyField.begin(), everyField.end(), 0);
    guides.emplace_back(patterns.maskOf(everyField), plan.nearCapacity);
    for (const GuidePlan& guide : plan.guides)
        guides.emplace_back(patterns.maskOf(guide.fields), guide.capacity);

    for (const Move move : plan.moves)
        turns.emplace_back(size, std::array{move});
    for (const View& view : plan.views)
        views.emplace_back(Cube(size, view.renaming).inverse(), Cube(size, view.rotation));
}

} // namespace cubewright::reduction
