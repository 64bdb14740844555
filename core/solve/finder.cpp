#include "core/solve/finder.h"

#include "core/puzzle/twin.h"

namespace cubewright {

using namespace search;

Twists Finder::usualMoves(const PuzzleShape& shape)
{
    if (!isBox(shape))
        return posedTwinOf(shape)->cutTwists();
    Twists faces;
    for (const NamedTwist& named : shape.namedTwists) {
        if (named.kind == NamedTwist::Kind::Outer)
            faces.push_back(named.twist);
    }
    return faces;
}

std::expected<void, SolveFault> Finder::find(const FindRequest& request, const GoalSearch::Visitor& visitor,
                                             const Progress& progress) const
{
    const PuzzleShape& shape = request.state.shape();
    const std::shared_ptr<const PosedShape> twin = posedTwinOf(shape);
    if (!twin)
        return unsolved(SolveFault::Kind::TooManyLayers);
    const auto search = m_searches.get({shape.name, request.pictures, request.goal, request.moves}, [&] {
        return std::make_shared<GoalSearch>(std::make_shared<MoveSet>(twin, request.moves),
                                            poseGoalOf(*twin, shape, request.goal, request.pictures),
                                            m_resources);
    });
    Poses state = posesIn(*twin, request.state);
    if (request.isGoalAsHeld) {
        Q_ASSERT(request.pictures.empty());
        if (const std::optional<Pose> holding = search->holdingOfCentres(state))
            state = renamed(*twin, state, *holding);
    }
    NodeBudget unlimited;
    return search->run(state, request.wanted, visitor, progress, unlimited);
}

} // namespace cubewright
