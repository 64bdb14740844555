#pragma once

#include "core/cube/facelets.h"
#include "core/files/files.h"
#include "core/text/move_text.h"

namespace cubewright::cli {

/// The colours in a state's text. Standard error hears of an unusual order of faces.
Result<Painting> paintingIn(const QString& text);

/// The same, if they make a possible cube.
Result<EnteredCube> cubeIn(const QString& text);

Result<MoveText> movesIn(const QString& text, int size, std::optional<LowerCase> lowerCase);

} // namespace cubewright::cli
