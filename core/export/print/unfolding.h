#pragma once

#include "core/puzzle/shape.h"

namespace cubewright {

/// A solid's facets laid flat in one piece, with tabs to glue it together again.
struct Unfolding {
    /// Two edges that meet on the solid. The tab is on the first, and goes under the second.
    struct Seam {
        QPolygonF tab;
        /// Both run clockwise round their facets.
        QLineF first;
        QLineF second;
    };

    /// No tab is higher than `tabHeight`.
    Unfolding(const PuzzleShape& shape, double tabHeight);

    /// From each facet's frame.
    std::vector<QTransform> places;
    std::vector<QLineF> hinges;
    std::vector<Seam> seams;
    QRectF bounds;
};

} // namespace cubewright
