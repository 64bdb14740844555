#pragma once

#include "core/puzzle/shape.h"

#include <QStringList>

namespace cubewright {

/// The text in plain characters, with its comments blanked.
QString withoutComments(const QString& text);

/// Finds the notation in a text from withoutComments(), by blanking names, labels, bullets, times and
/// lengths. A place in the result is the same place in the text. What may be a typing mistake stays, for the
/// parser to refuse. There are two results where the text may mean either.
QStringList findMoves(const QString& text, const PuzzleShape& shape);

} // namespace cubewright
