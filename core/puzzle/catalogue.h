#pragma once

#include "core/puzzle/description.h"
#include "core/puzzle/shape.h"

#include <QStringList>

namespace cubewright {

/// The shape of a name, of a size such as 3x3x2, or of a solid and its cuts. Letter case and spacing do not
/// matter. A failure says what is wrong with it.
Result<ShapePointer> shapeNamed(const QString& name);

/// The solid and cuts of a puzzle that is made so, and else empty.
QString descriptionOf(const PuzzleShape& shape);

/// The puzzles that have a name of their own, in the order of a gallery.
QStringList namedPuzzles();

} // namespace cubewright
