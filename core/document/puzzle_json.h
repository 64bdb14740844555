#pragma once

#include "core/document/puzzle.h"
#include "core/progress/progress.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

namespace cubewright {

/// The version of the format that is written. docs/file-format.md describes it, and those before it.
inline constexpr int formatVersion = 2;

/// Images by their names.
using ImageSet = QMap<QString, ImagePointer>;

QJsonObject stateToJson(const PuzzleState& state);

/// `shape` is the puzzle's when the entry is made.
QJsonValue entryToJson(const Entry& entry, const PuzzleShape& shape);

/// Each of these adds the images that it names to `images`.
QJsonObject designToJson(const Design& design, ImageSet& images);
QJsonObject puzzleToJson(const Puzzle& puzzle, ImageSet& images);

/// Reads and checks a puzzle of any version up to formatVersion. A failure is a phrase that names the damage.
Result<LoadedPuzzle> puzzleFromJson(const QJsonObject& json, const ImageSet& images,
                                    const Progress& progress = {});

} // namespace cubewright
