#pragma once

#include "core/document/puzzle.h"
#include "core/progress/progress.h"

namespace cubewright {

inline constexpr QLatin1StringView puzzleSuffix("cubewright");

FileStamp stampOf(const QString& path);

/// Whether there is a file, and it is another than the puzzle last read or wrote.
bool hasChangedOnDisk(const Origin& origin);

/// Writes a .cubewright file whole, or leaves the old one. With `replaced`, it replaces no other file than
/// that.
Result<Origin> savePuzzle(const Puzzle& puzzle, const QString& path, const Progress& progress = {},
                          std::optional<FileStamp> replaced = {});

Result<LoadedPuzzle> loadPuzzle(const QString& path, const Progress& progress = {});

} // namespace cubewright
