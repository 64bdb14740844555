#include "ui/miner/miner_feature.h"

namespace cubewright {

void installMiner(Workspace& /*workspace*/) {}

} // namespace cubewright
