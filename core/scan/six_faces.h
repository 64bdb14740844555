#pragma once

#include "core/scan/reading.h"
#include "core/scan/sightings.h"

#include <map>

namespace cubewright::scan {

/// What the user has said of the photos.
struct Claims {
    /// By source, the face of its first grid.
    std::map<int, Face> faces;
    std::optional<bool> mirrored;
};

struct FacesRead {
    Reading reading;
    /// By seen face, how many of its stickers are like no colour or unlike the one that the pieces need.
    std::array<int, 6> spoilt{};
};

/// Reads up to six of some sightings' faces as different faces of one cube.
FacesRead readFaces(const Sightings& sightings, std::span<const SeenFace> faces, const Claims& claims);

} // namespace cubewright::scan
