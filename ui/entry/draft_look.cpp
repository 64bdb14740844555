#include "ui/entry/draft_look.h"

#include "core/scan/assignment.h"

#include <ranges>

namespace cubewright {

Palette swatchPalette(const EntryRules& rules, const Palette& own)
{
    std::vector<QRgb> usual;
    for (const EntryRules::Swatch& swatch : rules.swatches())
        usual.push_back(swatch.colour);
    return own.symbols ? Palette::colourBlind(usual) : Palette{usual};
}

Colours swatchesOfFaces(const Palette& palette)
{
    const Palette swatches = swatchPalette(cubeShape(3)->entryRules(), palette);
    const auto distance = [&](int face, int swatch) {
        return std::hypot(qRed(palette[face]) - qRed(swatches[swatch]),
                          qGreen(palette[face]) - qGreen(swatches[swatch]),
                          qBlue(palette[face]) - qBlue(swatches[swatch]));
    };
    return scan::cheapestAssignment(colourCount, distance) | std::ranges::to<Colours>();
}

Draft::Sheet sheetAsSeen(const PuzzleState& state, const Palette& palette)
{
    Draft::Sheet sheet = Draft::Sheet::of(state);
    if (state.cube() != nullptr) {
        const Colours ofFaces = swatchesOfFaces(palette);
        for (std::uint8_t& swatch : sheet.painted)
            swatch = ofFaces[swatch];
    }
    return sheet;
}

Preview previewOf(const Draft& draft, const Palette& swatches)
{
    const ShapePointer chart = draft.rules().chart();
    Preview preview{chart->solved(), Palette::usual(*chart)};
    for (const std::uint8_t swatch : draft.shown())
        preview.palette.painted.push_back(swatch == EntryRules::blank ? plasticColour : swatches[swatch]);
    return preview;
}

StickerMarks marksOf(const Draft& draft)
{
    const Colours& shown = draft.shown();
    StickerMarks marks{.byPosition = true};
    for (const std::uint8_t swatch : shown)
        marks.marks.push_back(swatch == EntryRules::blank ? Mark::Blank : Mark::None);
    for (const EntryRules::Finding& finding : draft.verdict().findings) {
        for (const int position : finding.stickers)
            marks.marks[position] = shown[position] == EntryRules::blank ? Mark::Blank : Mark::Highlighted;
    }
    return marks;
}

} // namespace cubewright
