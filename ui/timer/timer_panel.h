#pragma once

namespace cubewright {

class FileActions;
class Practice;
class Workspace;

/// The Timer tab of Practice.
void installTimer(Workspace& workspace, Practice& practice, FileActions& files);

} // namespace cubewright
