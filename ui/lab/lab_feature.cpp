#include "ui/lab/lab_feature.h"

namespace cubewright {

void installLab(Workspace& /*workspace*/) {}

} // namespace cubewright
