#pragma once

#include "core/puzzle/families/posed_shape.h"

namespace cubewright {

// An N×N×N, a cuboid of equal sides and the mirror cube are twins: their stickers and twists have the same
// numbers, and each can stand in for another.

inline constexpr int maxTwinLayers = 20;

/// Whether it turns about the faces of a box, and so has a cube's axes.
bool isBox(const PuzzleShape& shape);

/// Of an N×N×N or a mirror cube.
std::optional<int> layersOfTwins(const PuzzleShape& shape);

/// An N×N×N or a mirror cube, for the cube's own solvers.
std::optional<CubeState> asCube(const PuzzleState& state);

/// The shape in which a puzzle's pieces are searched: its own, or an even cuboid. Null for a cube of more
/// than maxTwinLayers.
std::shared_ptr<const PosedShape> posedTwinOf(const PuzzleShape& shape);

/// A state in the pieces of its twin.
Poses posesIn(const PosedShape& twin, const PuzzleState& state);

} // namespace cubewright
