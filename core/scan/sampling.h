#pragma once

#include "core/scan/colour_model.h"
#include "core/scan/scan.h"

namespace cubewright::scan {

/// The colour of each sticker in six photos.
Samples samplesOf(int size, const std::array<FacePhoto, 6>& photos);

} // namespace cubewright::scan
