#pragma once

namespace cubewright {

class Workspace;

/// The Design menu's face colours and piece styles.
void installAppearance(Workspace& workspace);

} // namespace cubewright
