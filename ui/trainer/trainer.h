#pragma once

namespace cubewright {

class Practice;
class Workspace;

/// The Trainer tab: pick cases, and drill them.
void installTrainer(Workspace& workspace, Practice& practice);

} // namespace cubewright
