#pragma once

#include "core/document/record.h"

namespace cubewright {

inline constexpr QLatin1StringView puzzleSuffix("cubewright");

/// Writes a .cubewright file whole, or leaves the old one. docs/file-format.md describes it.
Result<void> savePuzzle(const Puzzle& puzzle, const QString& path);

Result<Puzzle> loadPuzzle(const QString& path);

} // namespace cubewright
