#pragma once

namespace cubewright {

class NetView;
class Workspace;

/// A net that shows what the 3D view does, with its pictures and marks.
NetView* makeLiveNet(Workspace& workspace);

/// The Net panel.
void installNet(Workspace& workspace);

} // namespace cubewright
