#pragma once

#include "core/cube/notation.h"

#include <QString>

namespace cubewright {

/// Says what is wrong with a text of moves for a cube of this size, and where.
QString describe(const NotationFault& fault, const QString& text, int size);

/// A size as people write it: 3×3×3.
QString sizeName(int size);

} // namespace cubewright
