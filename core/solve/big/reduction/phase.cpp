#include "core/solve/big/reduction/phase.h"

#include <set>

namespace cubewright::big {
namespace {

Features featuresOf(const PhasePlan& plan)
{
    Features features = plan.features;
    for (const HeuristicPlan& heuristic : plan.heuristics) {
        for (const FeaturePointer& feature : heuristic.features) {
            if (!std::ranges::contains(features, feature))
                features.push_back(feature);
        }
    }
    return features;
}

Patterns patternsOf(int size, const Features& features, const Moves& moves)
{
    std::vector<Feature> values;
    for (const FeaturePointer& feature : features)
        values.push_back(*feature);
    return {size, values, moves};
}

std::vector<Pattern> goalsOf(int size, const PhasePlan& plan, const Features& features)
{
    const Patterns patterns = patternsOf(size, features, plan.goalMoves);
    std::vector<Pattern> queue;
    for (const EdgeSet choice : plan.goalChoices)
        queue.push_back(patterns.read(Cube(size, {}), choice));
    std::set goals(queue.begin(), queue.end());
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (int move = 0; move < patterns.moveCount(); ++move) {
            if (const Pattern child = patterns.after(queue[next], move); goals.insert(child).second)
                queue.push_back(child);
        }
    }
    return {goals.begin(), goals.end()};
}

} // namespace

Phase::Phase(int size, PhasePlan itsPlan)
    : plan(std::move(itsPlan)), features(featuresOf(plan)), patterns(patternsOf(size, features, plan.moves)),
      goals(goalsOf(size, plan, features)),
      perimeter(patterns.whole(), PatternTable::Measure::Distance, plan.perimeterCapacity)
{
    for (const HeuristicPlan& heuristic : plan.heuristics) {
        std::vector<int> indices;
        for (const FeaturePointer& feature : heuristic.features)
            indices.push_back(static_cast<int>(std::ranges::find(features, feature) - features.begin()));
        heuristics.emplace_back(patterns.projectionOf(indices), PatternTable::Measure::Rarity,
                                heuristic.capacity);
    }
    for (const Move move : plan.moves)
        turns.emplace_back(size, std::array{move});
    for (const Symmetry& symmetry : plan.symmetries) {
        rotations.emplace_back(size, symmetry.rotation);
        // A rotation does the same to the placements of every part.
        renamings.push_back(placesOf(Cube(size, symmetry.renaming).homes[Corners]));
    }
}

} // namespace cubewright::big
