#include "ui/entry/entry_feature.h"

namespace cubewright {

void installEntry(Workspace& /*workspace*/) {}

} // namespace cubewright
