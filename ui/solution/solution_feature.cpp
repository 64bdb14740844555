#include "ui/solution/solution_feature.h"

namespace cubewright {

void installSolution(Workspace& /*workspace*/) {}

} // namespace cubewright
