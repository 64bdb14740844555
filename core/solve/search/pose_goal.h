#pragma once

#include "core/puzzle/families/stabiliser_chain.h"
#include "core/puzzle/partial_goal.h"
#include "core/solve/search/move_set.h"

namespace cubewright::search {

/// By piece, the poses in which it counts as done.
using PoseGoal = std::vector<PoseSet>;

PoseSet anyPose(const PosedShape& shape);

/// The stickers that matter lie on facets of their colours. Those with pictures lie at home and upright.
PoseGoal matchingColours(const PosedShape& shape, const PictureMask& pictures,
                         const std::function<bool(int sticker)>& matters);

PoseGoal solvedGoal(const PosedShape& shape, const PictureMask& pictures);

/// `goal` is by the pieces of `shape`, and the result by those of its twin.
PoseGoal poseGoalOf(const PosedShape& twin, const PuzzleShape& shape, const PartialGoal& goal,
                    const PictureMask& pictures);

/// The same goal with the whole puzzle rotated.
PoseGoal held(const PosedShape& shape, const PoseGoal& goal, Pose holding);

bool meets(const PoseGoal& goal, const Poses& poses);

/// The state with each piece named after the place where it would be if the puzzle were solved and held so.
/// The moves that solve that state the usual way up solve this one, held so.
Poses renamed(const PosedShape& shape, const Poses& poses, Pose holding);

/// The chain of the group that the moves generate. Its links follow the order of these groups of pieces.
StabiliserChain chainOf(const MoveSet& moves, const std::vector<std::vector<int>>& groups);

/// By place, the rotations that take the piece that is there to where a goal wants it.
std::vector<PoseSet> waysTo(const PosedShape& shape, const PoseGoal& goal, const Poses& poses);

/// Whether any number of moves takes a state to a goal. The puzzle must keep its shape.
bool isWithinReach(const MoveSet& moves, const PoseGoal& goal, const Poses& poses);

} // namespace cubewright::search
