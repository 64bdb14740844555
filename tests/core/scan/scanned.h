#pragma once

#include "core/scan/scan.h"

namespace cubewright::test {

/// A reading of size 0 if some grid is not found.
inline Reading scanned(const std::array<QImage, 6>& images)
{
    std::array<Grids, 6> grids;
    std::ranges::transform(images, grids.begin(),
                           [](const QImage& image) { return findGrids(image).value(); });
    const int size = likeliestSize(grids).value_or(0);
    std::array<FacePhoto, 6> photos;
    for (std::size_t face = 0; face < photos.size(); ++face) {
        if (grids[face][size].score == 0)
            return {{0}};
        photos[face] = {images[face], grids[face][size].outline};
    }
    return readCube(size, photos);
}

/// The text with its letters renamed in the order in which they first appear.
inline std::string pattern(std::string text)
{
    std::string seen;
    for (char& letter : text) {
        seen += seen.find(letter) == seen.npos ? std::string(1, letter) : "";
        letter = static_cast<char>('0' + seen.find(letter));
    }
    return text;
}

} // namespace cubewright::test
