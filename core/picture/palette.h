#pragma once

#include "core/cube/geometry.h"

#include <QRgb>

namespace cubewright {

/// What lies between the stickers in a flat drawing of a cube.
inline constexpr QRgb plasticColour = 0xff17181c;

/// The colour of each face's stickers.
struct Palette {
    /// White, red, green, yellow, orange and blue, in the order of the faces.
    std::array<QRgb, 6> colours{0xfff7f7f2, 0xffdc2430, 0xff12b04e, 0xffffd51a, 0xffff7d14, 0xff1565e0};
    /// Whether stickers without a picture show a symbol for their face.
    bool symbols = false;

    QRgb operator[](Face face) const { return colours[indexOf(face)]; }
    bool operator==(const Palette&) const = default;
};

/// Colours that stay apart under the common kinds of colour blindness, with symbols.
inline constexpr Palette colourBlindPalette{
    {0xfff7f7f2, 0xff8e1b4f, 0xff56b4e9, 0xfff0e442, 0xffe67e00, 0xff1b3fa8}, true};

/// `palette` with the colours that each face's letter names. Letters that only name faces change nothing.
Palette paletteFor(const std::array<char, 6>& letters, Palette palette = {});

} // namespace cubewright
