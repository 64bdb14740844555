#pragma once

namespace cubewright {

class History;
class Workspace;

/// Find Algorithms: the shortest ways from the puzzle on screen to a goal, with the moves that the user
/// allows.
void installFinder(Workspace& workspace, History& history);

} // namespace cubewright
