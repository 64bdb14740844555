#pragma once

#include "core/puzzle/entry_rules.h"

namespace cubewright {

/// Reads the letters of a known puzzle's state, in either case and with any spacing or punctuation. A label
/// such as "BR:" says which facet of the chart follows. They need not make a possible puzzle.
Result<Colours> readColours(const QString& text, const PuzzleShape& shape);

/// The same, if they do. A failure names the causes and the stickers concerned.
Result<PuzzleState> readState(const QString& text, const PuzzleShape& shape);

/// Whether a text is meant as a state of this puzzle rather than as its moves.
bool looksLikeState(const QString& text, const PuzzleShape& shape);

enum class TextKind { Moves, OwnState, CubeState };

/// What a text is meant as, where this puzzle is on show. A cube's state says its size, so it can be any
/// cube's.
TextKind kindOf(const QString& text, const PuzzleShape& shape);

} // namespace cubewright
