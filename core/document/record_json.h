#pragma once

#include "core/document/record.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

namespace cubewright {

/// Images by their names.
using ImageSet = QMap<QString, ImagePointer>;

QJsonObject stateToJson(const CubeState& state);

/// `size` is the cube's before the first record. Adds the images that the records name to `images`.
QJsonArray recordsToJson(std::span<const Record> records, int size, ImageSet& images);

/// Reads and checks an object with "start", "records" and "cursor". A failure is a phrase that names the
/// damage.
Result<Puzzle> puzzleFromJson(const QJsonObject& json, const ImageSet& images);

} // namespace cubewright
