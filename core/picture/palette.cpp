#include "core/picture/palette.h"

#include <algorithm>

namespace cubewright {

Palette Palette::usual(const PuzzleShape& shape)
{
    Palette palette{std::vector<QRgb>(shape.facets.size())};
    std::ranges::transform(shape.facets, palette.colours.begin(), &Facet::colour);
    return palette;
}

Palette paletteFor(const std::array<char, 6>& letters, Palette palette)
{
    constexpr std::string_view initials = "WRGYOB";
    if (!std::ranges::is_permutation(letters, initials))
        return palette;
    // Someone who needs the colour-blind scheme keeps it.
    const Palette named = palette.symbols ? colourBlindPalette : Palette();
    std::ranges::transform(letters, palette.colours.begin(),
                           [&](char letter) { return named.colours[initials.find(letter)]; });
    return palette;
}

} // namespace cubewright
