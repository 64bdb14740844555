#include "core/diagram/figure.h"

namespace cubewright {

Figure plasticFigure(const QPolygonF& outline)
{
    Figure figure{
        {}, plasticColour, QPen(QColor(plasticColour), 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)};
    figure.outline.addPolygon(outline);
    figure.outline.closeSubpath();
    return figure;
}

Figure tileFigure(const Diagram& diagram, int sticker, const QPainterPath& tile, const QTransform& fromFacet)
{
    const PuzzleShape& shape = diagram.state.shape();
    const int facet = shape.facetOf(sticker);
    const bool isIgnored = !diagram.ignored.empty() && diagram.ignored[sticker];
    Figure figure{fromFacet.map(tile), isIgnored ? ignoredColour : diagram.palette.colourOf(sticker, facet)};
    if (!isIgnored && facet < std::ssize(diagram.pictures) && !diagram.pictures[facet].isNull()) {
        const double pixel = shape.facetSpan() / diagram.pictures[facet].width();
        figure.picture = QBrush(diagram.pictures[facet]);
        figure.picture.setTransform(QTransform::fromScale(pixel, pixel) * fromFacet);
    }
    return figure;
}

Figure arrowFigure(const QLineF& line, double width, bool isDouble)
{
    const double length = line.length();
    const double head = std::min(3 * width, 0.42 * length);
    QPolygonF side = isDouble ? QPolygonF({{0, 0}, {head, 0.6 * head}, {head, width / 2}})
                              : QPolygonF({QPointF(0, width / 2)});
    side << QPointF(length - head, width / 2) << QPointF(length - head, 0.6 * head);
    QPolygonF outline = side;
    outline << QPointF(length, 0);
    std::transform(side.rbegin(), side.rend(), std::back_inserter(outline),
                   [](QPointF point) { return QPointF(point.x(), -point.y()); });

    Figure figure{
        {}, plasticColour, QPen(Qt::white, 0.24 * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)};
    figure.outline.addPolygon(
        QTransform::fromTranslate(line.x1(), line.y1()).rotate(-line.angle()).map(outline));
    figure.outline.closeSubpath();
    return figure;
}

QTransform projectionOf(const Facet& facet, const QQuaternion& toView)
{
    const QVector3D right = toView * facet.right;
    const QVector3D down = toView * facet.down;
    const QVector3D origin = toView * facet.origin;
    return {right.x(), -right.y(), down.x(), -down.y(), origin.x(), -origin.y()};
}

} // namespace cubewright
