#pragma once

#include "core/puzzle/cube_shape.h"

#include <QRgb>

namespace cubewright {

/// What lies between the stickers in a flat drawing of a puzzle.
inline constexpr QRgb plasticColour = 0xff17181c;

/// The colour of each facet's stickers.
struct Palette {
    /// Those of the real puzzle.
    static Palette usual(const PuzzleShape& shape);
    /// Colours that stay apart under the common kinds of colour blindness, with symbols: for each of these,
    /// the one that is most like it.
    static Palette colourBlind(std::span<const QRgb> usual);

    /// A cube's, by default.
    std::vector<QRgb> colours = usual(*cubeShape(3)).colours;
    /// Whether stickers without a picture show a symbol for their facet.
    bool symbols = false;
    /// By sticker, in place of the facets' colours, for a puzzle that is being painted.
    std::vector<QRgb> painted;

    QRgb colourOf(int sticker, int facet) const
    {
        return painted.empty() ? colours[facet] : painted[sticker];
    }
    QRgb operator[](int facet) const { return colours[facet]; }
    QRgb operator[](Face face) const { return colours[indexOf(face)]; }
    bool operator==(const Palette&) const = default;
};

/// A cube's Palette::colourBlind().
inline const Palette colourBlindPalette{
    {0xfff7f7f2, 0xff8e1b4f, 0xff56b4e9, 0xfff0e442, 0xffe67e00, 0xff1b3fa8}, true};

/// `palette` with the colours that each face's letter names. Letters that only name faces change nothing.
Palette paletteFor(const std::array<char, 6>& letters, Palette palette = {});

} // namespace cubewright
