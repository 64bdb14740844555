#pragma once

#include "core/solve/search/pose_goal.h"

/// How speedcubers solve the 3×3×3. A method sees the cube with its first pieces at the bottom, and named as
/// if they belonged there.
namespace cubewright::methods {

/// The shape whose poses these functions take.
const std::shared_ptr<const PosedShape>& cube();

/// For notation that is known to be valid.
Twists twistsIn(std::u16string_view notation);
Poses after(Poses poses, std::span<const Twist> twists);

/// The four places of an F2L pair, a bit each: front right, front left, back left and back right.
using Slots = unsigned;
inline constexpr int slotCount = 4;
inline constexpr Slots allSlots = 15;

/// What a stage of a method leaves done.
enum class Milestone {
    Cross,
    /// All but the front right pair.
    ThreePairs,
    FirstLayer,
    TwoLayers,
    EdgesOriented,
    LastLayerOriented,
    CornersPermuted,
    FirstBlock,
    BothBlocks,
    BlocksAndCorners,
    Solved,
};

const search::PoseGoal& goalOf(Milestone milestone);
const search::PoseGoal& crossWith(Slots filled);

/// The turn of the top, perhaps none, after which the cube meets a milestone.
std::optional<Twists> adjustmentFor(Milestone milestone, const Poses& poses);
inline bool reaches(Milestone milestone, const Poses& poses)
{
    return adjustmentFor(milestone, poses).has_value();
}

/// The pairs that are solved, if the cross is. The bottom layer may be turned.
std::optional<Slots> slotsSolved(const Poses& poses);

/// A cube with another colour for its bottom, and turned so that this is below.
struct Reoriented {
    /// By its centres.
    Reoriented(const Poses& original, Pose renaming);
    /// By the first block, or by the bottom left edge while that is not built.
    static Reoriented byBlock(const Poses& original, Pose renaming);

    /// The twist that does the same to the cube as it was held.
    Twists asHeld(std::span<const Twist> twists) const;
    /// The face whose colour has taken the place of this one.
    Face colourFor(Face face) const;

    Pose naming = 0;
    /// What the whole cube has undergone.
    Pose rotation = 0;
    Poses poses;

private:
    Reoriented() = default;
};

/// One for each colour of the cross.
std::vector<Pose> crossNamings();

} // namespace cubewright::methods
