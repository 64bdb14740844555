#include "ui/camera/grid_lines.h"

#include "core/scan/sampling.h"

namespace cubewright {

QPainterPath linesOf(const Outline& outline, int size, const QRectF& bounds)
{
    QPainterPath lines;
    for (int line = 0; line <= size; ++line) {
        const double share = static_cast<double>(line) / size;
        lines.addPolygon(QList<QPointF>{{share, 0}, {share, 1}});
        lines.addPolygon(QList<QPointF>{{0, share}, {1, share}});
    }
    return (perspectiveOf(outline).value_or(QTransform()) *
            QTransform(bounds.width(), 0, 0, bounds.height(), bounds.left(), bounds.top()))
        .map(lines);
}

QRectF fitted(QSize image, const QRectF& room)
{
    QRectF bounds({}, QSizeF(image).scaled(room.size(), Qt::KeepAspectRatio));
    bounds.moveCenter(room.center());
    return bounds;
}

} // namespace cubewright
