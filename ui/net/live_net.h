#pragma once

namespace cubewright {

class NetView;
class Workspace;

/// A net that follows the workspace's cube, with its pictures and marks.
NetView* makeLiveNet(Workspace& workspace);

/// The Net panel.
void installNet(Workspace& workspace);

} // namespace cubewright
