#pragma once

#include "core/puzzle/cube_shape.h"

#include <QStringList>

namespace cubewright::test {

/// A file under tests/data.
QString dataPath(const QString& name);

/// A file among other people's test data, or an empty string where the build was not given that folder.
QString publicDataPath(const QString& name);

/// The unescaped fields of each row of a TSV file, without its header.
QList<QStringList> readTable(const QString& path);

/// The moves in a text that is known to be valid.
Moves movesOf(int size, const QString& text);

/// The twists in a text that is known to be valid.
Twists twistsOf(int size, const QString& text);

/// A solved cube after these moves.
CubeState cubeAfter(int size, const QString& moves);

} // namespace cubewright::test
