#pragma once

#include "core/scan/six_faces.h"

namespace cubewright::scan {

/// Finds the cube among sightings, which may repeat some faces, lack others, and hold things that are none.
Reading readSightings(const Sightings& sightings, const Claims& claims);

} // namespace cubewright::scan
