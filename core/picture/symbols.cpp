#include "core/picture/symbols.h"

#include <QTransform>
#include <array>

namespace cubewright {
namespace {

QTransform turnOf(int step, int steps)
{
    return QTransform().rotate(360.0 * step / steps);
}

/// So many of a shape, evenly around the origin.
QPainterPath around(int count, const QPainterPath& shape)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (int step = 0; step < count; ++step)
        path.addPath(turnOf(step, count).map(shape));
    return path;
}

QPainterPath disc(double radius, double up = 0)
{
    QPainterPath path;
    path.addEllipse(QPointF(0, -up), radius, radius);
    return path;
}

QPainterPath box(double halfWidth, double halfHeight, double up = 0)
{
    QPainterPath path;
    path.addRect(-halfWidth, -halfHeight - up, 2 * halfWidth, 2 * halfHeight);
    return path;
}

/// Its corners lie by turns at these distances from the origin.
QPainterPath star(int corners, double outer, double inner)
{
    QPolygonF outline;
    for (int step = 0; step <= corners; ++step)
        outline << turnOf(step, corners).map(QPointF(0, step % corners % 2 == 0 ? -outer : -inner));
    QPainterPath path;
    path.addPolygon(outline);
    return path;
}

/// With a hole, in which there may be more.
QPainterPath hollow(QPainterPath shape, const QPainterPath& within = {})
{
    shape.addPath(QTransform::fromScale(0.6, 0.6).map(shape));
    shape.addPath(within);
    return shape;
}

} // namespace

QPainterPath symbolOf(int facet, int facetCount)
{
    // No two are alike, however they are turned.
    static const std::array symbols{hollow(disc(0.2)),
                                    around(4, box(0.055, 0.11, 0.11)),
                                    box(0.16, 0.16),
                                    disc(0.2),
                                    star(3, 0.26, 0.26),
                                    star(10, 0.28, 0.12),
                                    box(0.25, 0.07),
                                    around(3, disc(0.085, 0.17)),
                                    hollow(box(0.2, 0.2)),
                                    around(2, box(0.22, 0.05, 0.11)),
                                    hollow(star(3, 0.32, 0.32)),
                                    around(3, box(0.055, 0.14, 0.14)),
                                    around(2, disc(0.1, 0.15)),
                                    around(4, disc(0.08, 0.19)),
                                    hollow(disc(0.28), disc(0.08)),
                                    around(8, box(0.03, 0.14, 0.14)),
                                    around(6, disc(0.06, 0.21)),
                                    hollow(box(0.25, 0.25), box(0.07, 0.07)),
                                    hollow(star(10, 0.34, 0.18)),
                                    disc(0.09)};
    // Those of six facets look the same after a quarter turn, so that a solved face is even.
    constexpr std::array<std::pair<int, double>, 6> ofSix{{{0, 0}, {1, 0}, {2, 0}, {2, 45}, {1, 45}, {3, 0}}};
    const auto [index, degrees] = facetCount == 6 ? ofSix.at(facet) : std::pair(facet, 0.0);
    return QTransform::fromTranslate(0.5, 0.5).rotate(degrees).map(symbols.at(index));
}

} // namespace cubewright
