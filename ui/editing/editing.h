#pragma once

#include "core/document/timeline.h"
#include "core/text/move_text.h"

namespace cubewright {

class Workspace;

/// Undo, Redo, the clipboard and the line for typing moves.
void installEditing(Workspace& workspace);

/// Puts the solve that the playhead is in on the clipboard, with its scramble and stages.
void copySolve(Workspace& workspace, bool asLink);

/// What leads from a puzzle of this shape to where a text's moves begin: nothing, unless the text is a link.
std::vector<Entry> entriesBefore(const TwistText& text, const PuzzleShape& shape);

} // namespace cubewright
