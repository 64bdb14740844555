#pragma once

#include "ui/entry/draft.h"
#include "ui/viewport/overlay.h"

namespace cubewright {

/// A colour for each swatch, for someone who has a puzzle in the palette `own`.
Palette swatchPalette(const EntryRules& rules, const Palette& own);

/// By face, the swatch that stands for its colour in a cube's palette.
Colours swatchesOfFaces(const Palette& palette);

/// A puzzle as it would be painted by someone who sees it in this palette.
Draft::Sheet sheetAsSeen(const PuzzleState& state, const Palette& palette);

/// A draft's chart in its colours, and the marks on its stickers that are blank or at fault.
Preview previewOf(const Draft& draft, const Palette& swatches);
StickerMarks marksOf(const Draft& draft);

} // namespace cubewright
