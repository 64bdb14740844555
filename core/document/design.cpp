#include "core/document/design.h"

#include <algorithm>

namespace cubewright {

Look Design::lookOf(const PuzzleShape& shape) const
{
    const auto palette = palettes.find(shape.colourScheme);
    const auto artwork = artworks.find(shape.name);
    const bool fits = palette != palettes.end() && palette->second.colours.size() == shape.facets.size();
    return {fits ? palette->second : Palette::usual(shape),
            artwork == artworks.end() ? Artwork(shape) : artwork->second};
}

void Design::setPalette(const PuzzleShape& shape, const Palette& palette)
{
    Q_ASSERT(palette.colours.size() == shape.facets.size());
    palettes.erase(shape.colourScheme);
    if (palette != Palette::usual(shape))
        palettes.emplace(shape.colourScheme, palette);
}

void Design::place(const PuzzleShape& shape, const Placements& placements)
{
    Artwork& artwork = artworks.try_emplace(shape.name, shape).first->second;
    for (const Placement& placement : placements)
        artwork.place(placement);
    if (artwork == Artwork(shape))
        artworks.erase(shape.name);
}

std::vector<ImagePointer> Design::images() const
{
    std::vector<ImagePointer> result;
    for (const auto& [name, artwork] : artworks)
        std::ranges::move(artwork.images(), std::back_inserter(result));
    return result;
}

} // namespace cubewright
