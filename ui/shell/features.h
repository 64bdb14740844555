#pragma once

/// The parts of the shell. Each adds its actions to a workspace and lives as long as that.
namespace cubewright {

class Workspace;

/// Undo, Redo, the clipboard and the line for typing moves.
void installEditing(Workspace& workspace);

/// The Turn menu and its keys, Scramble and Reset.
void installTurning(Workspace& workspace);

/// The View menu, whose choices are remembered.
void installViewing(Workspace& workspace);

/// The title, the move count and the signs that the cube is solved.
void installStatus(Workspace& workspace);

void installHelp(Workspace& workspace);

} // namespace cubewright
