#pragma once

namespace cubewright {

class Practice;
class Workspace;

/// The Review tab: the stages of the solve in the timeline, their counts and times, and the best that was
/// there.
void installReview(Workspace& workspace, Practice& practice);

} // namespace cubewright
