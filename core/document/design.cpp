#include "core/document/design.h"

#include <algorithm>

namespace cubewright {

Look Design::lookOf(int size) const
{
    const auto artwork = artworks.find(size);
    return {palette, artwork == artworks.end() ? Artwork(size) : artwork->second};
}

void Design::place(int size, const Placements& placements)
{
    Artwork& artwork = artworks.try_emplace(size, size).first->second;
    for (const Placement& placement : placements)
        artwork.place(placement);
    if (artwork == Artwork(size))
        artworks.erase(size);
}

std::vector<ImagePointer> Design::images() const
{
    std::vector<ImagePointer> result;
    for (const auto& [size, artwork] : artworks)
        std::ranges::move(artwork.images(), std::back_inserter(result));
    return result;
}

} // namespace cubewright
