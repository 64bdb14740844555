#pragma once

#include "core/puzzle/shape.h"

namespace cubewright {

/// The twists that undo these. As people write them, a half turn is undone by itself.
Twists undoing(const PuzzleShape& shape, std::span<const Twist> twists);

/// The fewest of the Turn menu's rotations that do this to the whole puzzle, if any do.
std::optional<Twists> rotationTwists(const PuzzleShape& shape, const QQuaternion& rotation);

/// The mirror image, left for right, unless the puzzle has no such twists.
std::optional<Twists> mirrored(const PuzzleShape& shape, std::span<const Twist> twists);

/// The same effect, with twists of the same layers merged where only parallel twists lie between them.
Twists simplified(const PuzzleShape& shape, std::span<const Twist> twists);

} // namespace cubewright
