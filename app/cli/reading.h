#pragma once

#include "core/cube/facelets.h"
#include "core/document/puzzle.h"
#include "core/text/move_text.h"

namespace cubewright::cli {

/// The colours in the text of a cube's state. Standard error hears of an unusual order of faces.
/// `asked` is the cube that the command was given, if any.
Result<Painting> paintingIn(const QString& text, const ShapePointer& asked);

/// A possible state of any puzzle.
struct Start {
    PuzzleState state;
    /// Of a cube: what its text called the colour of each face.
    std::array<char, 6> letters{'U', 'R', 'F', 'D', 'L', 'B'};
};

/// Unless a puzzle is asked for, a state is a cube's.
Result<Start> stateIn(const QString& text, const ShapePointer& asked);

Result<TwistText> twistsIn(const QString& text, const PuzzleState& from, std::optional<LowerCase> lowerCase);

/// Fails for a file that shows another puzzle than the one asked for.
Result<LoadedPuzzle> puzzleIn(const QString& path, const ShapePointer& asked);

} // namespace cubewright::cli
