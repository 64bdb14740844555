#include "core/solve/search/pose_goal.h"

#include <map>

namespace cubewright::search {
namespace {

template <typename Condition>
PoseSet posesWhere(const PosedShape& shape, const Condition& holds)
{
    PoseSet poses;
    for (int pose = 0; pose < shape.group().order(); ++pose)
        poses[pose] = holds(static_cast<Pose>(pose));
    return poses;
}

PoseSet keepingFacet(const PosedShape& shape, int facet)
{
    const QVector3D normal = shape.facets[facet].normal();
    return posesWhere(shape, [&](Pose pose) {
        return QVector3D::dotProduct(shape.group()[pose] * normal, normal) > 0.99F;
    });
}

PoseSet oriented(const PosedShape& shape, const PartialGoal& goal, int piece)
{
    const int leading = goal.leadingSticker(shape, shape.stickersOf(piece));
    if (shape.changesShape)
        return keepingFacet(shape, shape.facetOf(leading));
    return posesWhere(shape, [&](Pose pose) {
        return shape.positionOf(leading, pose) ==
               goal.leadingSticker(shape, shape.stickersOf(shape.placeOf(piece, pose)));
    });
}

PoseSet twistedAnyWay(const PosedShape& shape, int piece, PoseSet poses)
{
    if (shape.changesShape)
        return poses;
    const std::vector<int> places = shape.placesOf(piece, poses);
    return posesWhere(
        shape, [&](Pose pose) { return std::ranges::binary_search(places, shape.placeOf(piece, pose)); });
}

} // namespace

PoseSet anyPose(const PosedShape& shape)
{
    return PoseSet().set() >> (PoseGroup::maxOrder - shape.group().order());
}

PoseGoal matchingColours(const PosedShape& shape, const PictureMask& pictures,
                         const std::function<bool(int)>& matters)
{
    PoseGoal goal(shape.pieceCount(), anyPose(shape));
    for (int facet = 0; facet < std::ssize(shape.facets); ++facet) {
        const PoseSet keeping = keepingFacet(shape, facet);
        for (const int sticker : shape.stickersOn(facet)) {
            if (matters(sticker))
                goal[shape.pieceOf(sticker)] &= !pictures.empty() && pictures[sticker] ? PoseSet(1) : keeping;
        }
    }
    return goal;
}

PoseGoal solvedGoal(const PosedShape& shape, const PictureMask& pictures)
{
    return matchingColours(shape, pictures, [](int) { return true; });
}

PoseGoal poseGoalOf(const PosedShape& twin, const PuzzleShape& shape, const PartialGoal& goal,
                    const PictureMask& pictures)
{
    PoseGoal result = solvedGoal(twin, pictures);
    for (int piece = 0; piece < twin.pieceCount(); ++piece) {
        if (twin.stickersOf(piece).empty())
            continue;
        switch (goal.demandOf(shape.sticker(twin.stickersOf(piece).front()).piece)) {
        case Demand::Nothing: result[piece] = anyPose(twin); break;
        case Demand::Place: result[piece] = twistedAnyWay(twin, piece, result[piece]); break;
        case Demand::Orientation: result[piece] = oriented(twin, goal, piece); break;
        case Demand::Both: break;
        }
    }
    return result;
}

PoseGoal held(const PosedShape& shape, const PoseGoal& goal, Pose holding)
{
    PoseGoal result;
    const Pose back = shape.group().inverse(holding);
    for (const PoseSet& poses : goal)
        result.push_back(posesWhere(shape, [&](Pose pose) { return poses[shape.group().then(pose, back)]; }));
    return result;
}

bool meets(const PoseGoal& goal, const Poses& poses)
{
    return std::ranges::equal(goal, poses, [](const PoseSet& done, Pose pose) { return done[pose]; });
}

Poses renamed(const PosedShape& shape, const Poses& poses, Pose holding)
{
    Poses result(poses.size());
    for (int piece = 0; piece < std::ssize(poses); ++piece)
        result[shape.placeOf(piece, holding)] =
            shape.group().then(shape.group().inverse(holding), poses[piece]);
    return result;
}

StabiliserChain chainOf(const MoveSet& moves, const std::vector<std::vector<int>>& groups)
{
    std::vector<Poses> generators;
    for (MoveIndex move = 0; move < moves.size(); ++move) {
        if (moves.twist(move).steps > 0)
            generators.push_back(moves.effectOf(move));
    }
    return {moves.shape(), groups, generators};
}

std::vector<PoseSet> waysTo(const PosedShape& shape, const PoseGoal& goal, const Poses& poses)
{
    std::vector<PoseSet> ways(poses.size());
    for (int piece = 0; piece < std::ssize(poses); ++piece)
        ways[shape.placeOf(piece, poses[piece])] =
            posesWhere(shape, [&](Pose way) { return goal[piece][shape.group().then(poses[piece], way)]; });
    return ways;
}

bool isWithinReach(const MoveSet& moves, const PoseGoal& goal, const Poses& poses)
{
    const PosedShape& shape = moves.shape();
    const PoseSet any = anyPose(shape);
    const std::vector<PoseSet> ways = waysTo(shape, goal, poses);
    // Pieces with fewer choices come first, so that none finds its place taken by one that had another.
    std::map<std::tuple<bool, std::size_t, std::size_t, int>, std::vector<int>> byChoices;
    for (int place = 0; place < shape.pieceCount(); ++place) {
        const std::vector<int> kind = shape.placesOf(place, any);
        if (std::ranges::any_of(kind, [&](int other) { return ways[other] != any; }))
            byChoices[{ways[place] == any, shape.placesOf(place, ways[place]).size(), ways[place].count(),
                       kind.front()}]
                .push_back(place);
    }
    std::vector<std::vector<int>> groups;
    for (auto& [choices, group] : byChoices)
        groups.push_back(std::move(group));
    return chainOf(moves, groups).find(ways).has_value();
}

} // namespace cubewright::search
