#pragma once

#include "core/patterns/library.h"
#include "core/picture/palette.h"

class QPagedPaintDevice;

namespace cubewright {

struct Diagram;

/// What a text makes of a solved puzzle of this shape.
Result<Twists> algorithmIn(const QString& text, const PuzzleShape& shape);

/// The user's own algorithm by the case that it solves, from above if only the top layer changes, and any
/// other pattern by what it makes.
Diagram diagramOf(const Pattern& pattern, const Palette& palette);

/// A pasted sheet, with a name and an algorithm on each line.
struct Sheet {
    Sheet(const QString& text, const ShapePointer& shape);

    /// A line without moves is the folder of those below it. A line without a name takes its moves for one.
    QList<Pattern> patterns;
    /// A sentence for each line that cannot be read.
    QStringList faults;
};

/// Two columns of diagrams, names, algorithms and notes, under the names of their folders. False if the
/// device fails.
bool printSheet(QPagedPaintDevice& device, const QList<Pattern>& patterns,
                const std::function<Palette(const PuzzleShape&)>& paletteFor);

} // namespace cubewright
