#pragma once

namespace cubewright {

class Workspace;

/// Design > Card, and the card that a puzzle shows when it opens.
void installOwnerCard(Workspace& workspace);

} // namespace cubewright
