#pragma once

class QAction;

namespace cubewright {

class Workspace;

/// Solve > I'm Lost, for someone whose real cube no longer matches the screen. Returns the action.
QAction* installLost(Workspace& workspace);

} // namespace cubewright
