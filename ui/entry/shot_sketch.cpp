#include "ui/entry/shot_sketch.h"

#include "core/picture/palette.h"

#include <QPainter>
#include <QPainterPath>
#include <QQuaternion>

namespace cubewright {
namespace {

// The sketch is drawn in a square from -1 to 1.

QVector3D inSpace(Vector vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

QQuaternion holdFor(WantedShot shot)
{
    if (shot.isCorner())
        return QQuaternion::fromDirection(inSpace(shot.towards), {0, static_cast<float>(shot.towards.y), 0})
            .conjugated();
    const FaceFrame& frame = frameOf(faceTowards(shot.towards));
    return QQuaternion::fromEulerAngles(11, 11, 0) *
           QQuaternion::fromDirection(inSpace(frame.normal), inSpace(frame.up)).conjugated();
}

void drawCube(QPainter& painter, WantedShot shot)
{
    const QQuaternion hold = holdFor(shot);
    const double scale = shot.isCorner() ? 0.46 : 0.5;
    const auto onSketch = [&](Vector corner) {
        const QVector3D point = hold * inSpace(corner);
        return QPointF(point.x(), -point.y()) * scale;
    };
    for (const Face face : allFaces) {
        const auto& [normal, right, up] = frameOf(face);
        QTransform view;
        QTransform::squareToQuad(QList{onSketch(normal + up + -right), onSketch(normal + up + right),
                                       onSketch(normal + -up + right), onSketch(normal + -up + -right)},
                                 view);
        if (view.determinant() <= 0)
            continue;
        painter.save();
        painter.setTransform(QTransform::fromScale(1.0 / 3, 1.0 / 3) * view, true);
        painter.setPen(QPen(QColor(0x26282c), 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(QColor(0x26282c));
        painter.drawRect(QRectF(0, 0, 3, 3));
        painter.setPen(Qt::NoPen);
        const int dimming = dot(normal, shot.towards) > 0 ? 100 : 170;
        for (int cell = 0; cell < 9; ++cell) {
            painter.setBrush(
                (cell == 4 ? QColor(Palette().colours[indexOf(face)]) : QColor(0xa9aeb6)).darker(dimming));
            painter.drawRoundedRect(
                QRectF(QPoint(cell % 3, cell / 3) + QPointF(0.07, 0.07), QSizeF(0.86, 0.86)), 0.14, 0.14);
        }
        painter.restore();
    }
}

void drawViewfinder(QPainter& painter, const QColor& colour)
{
    painter.setPen(QPen(colour, 0.03, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (int corner = 0; corner < 4; ++corner) {
        painter.drawPolyline(QList<QPointF>{{0.7, 0.92}, {0.92, 0.92}, {0.92, 0.7}});
        painter.rotate(90);
    }
}

void drawArrow(QPainter& painter, WantedShot shot, const QColor& colour)
{
    if (shot.towards.z > 0)
        return;
    // As drawn, it swings to the left below the cube.
    painter.rotate(shot.isCorner() ? -90 : -90.0 * shot.towards.y);
    QPainterPath arrow({0.45, 0.74});
    const double out = shot.isCorner() ? 0.1 : 0;
    arrow.quadTo({0, 0.92}, {-0.45, 0.74});
    arrow.addPolygon(QList<QPointF>{{-0.29, 0.69}, {-0.45, 0.74}, {-0.37, 0.89}});
    painter.strokePath(arrow.translated(0, out),
                       QPen(colour, 0.055, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

void sketchShot(QPainter& painter, const QRectF& bounds, WantedShot shot, const QPalette& palette)
{
    const double half = std::min(bounds.width(), bounds.height()) / 2;
    painter.save();
    painter.translate(bounds.center());
    painter.scale(half, half);
    drawViewfinder(painter, palette.color(QPalette::PlaceholderText));
    drawCube(painter, shot);
    drawArrow(painter, shot, palette.color(QPalette::Highlight));
    painter.restore();
}

} // namespace cubewright
