#pragma once

namespace cubewright {

class Workspace;

/// Undo, Redo, the clipboard and the line for typing moves.
void installEditing(Workspace& workspace);

} // namespace cubewright
