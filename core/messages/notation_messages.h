#pragma once

#include "core/cube/notation.h"

#include <QString>

namespace cubewright {

/// Says what is wrong with a text of moves for a cube of this size, and where.
QString describe(const NotationFault& fault, const QString& text, int size);

/// The same for the puzzle of this title.
QString describe(const NotationFault& fault, const QString& text, const QString& puzzle);

/// A size as people write it: 3×3×3.
QString sizeName(int size);

} // namespace cubewright
