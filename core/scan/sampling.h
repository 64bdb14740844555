#pragma once

#include "core/scan/colour_model.h"
#include "core/scan/scan.h"

namespace cubewright::scan {

struct Sightings {
    Samples samples;
    /// By position, how far its sample can be trusted: 1 for a sticker of one colour, and less under a logo.
    std::vector<float> clarities;
};

/// The colour of each sticker in six photos.
Sightings sightingsOf(int size, const std::array<FacePhoto, 6>& photos);

} // namespace cubewright::scan
