#pragma once

#include "core/puzzle/cube_shape.h"

#include <QMatrix4x4>

namespace cubewright {

/// How the user is looking at the puzzle. Never part of it.
struct Camera {
    QQuaternion rotation = cubeShape(3)->homeView;
    float zoom = 1;
    /// Of the puzzle from the middle, in halves of the view's shorter side.
    QVector2D shift;
    bool perspective = true;

    /// Turns the puzzle as if its near side were pushed by this many halves of the view's shorter side.
    void spin(QPointF push);

    /// Zooms so that the point under `anchor`, measured like `shift`, stays there.
    void zoomBy(float factor, QVector2D anchor, const PuzzleShape& shape);

    /// The one of the shape's rotations that carries each axis as the user sees it (R is on the right) to the
    /// axis of the model that is there.
    QQuaternion seenAs(const PuzzleShape& shape) const;

    /// The one of the shape's rotations after which the puzzle, in the usual view, would look most as it does
    /// now.
    QQuaternion heldAs(const PuzzleShape& shape) const;

    /// The same line of sight, rolled until the puzzle stands straight.
    Camera upright(const PuzzleShape& shape) const;

    /// The view from the opposite corner, which shows the hidden faces.
    Camera fromBehind() const;
};

/// A camera on a puzzle, in a rectangle of the widget.
class View {
public:
    View(const Camera& camera, const PuzzleShape& shape, const QRectF& rect);

    const QRectF& rect() const { return m_rect; }
    const PuzzleShape& shape() const { return m_shape; }
    /// The edge of a cube that looks as large as the puzzle.
    float extent() const { return m_extent; }
    /// The length on screen of a typical sticker that faces the camera.
    double stickerPixels() const { return m_stickerPixels; }
    const QMatrix4x4& modelToEye() const { return m_modelToEye; }
    const QMatrix4x4& projection() const { return m_projection; }

    /// From a frame that faces the camera and in which a cube spans -1..1.
    static QMatrix4x4 stageToEye();

    QPointF toScreen(QVector3D point) const;
    /// The cosine between a unit normal at a point and the way to the camera.
    float facing(QVector3D point, QVector3D normal) const
    {
        return QVector3D::dotProduct((m_eye - point).normalized(), normal);
    }
    Ray rayThrough(QPointF point) const;

private:
    QRectF m_rect;
    const PuzzleShape& m_shape;
    float m_extent;
    double m_stickerPixels;
    QMatrix4x4 m_modelToEye;
    QMatrix4x4 m_projection;
    /// In the model; very far away for an orthographic view.
    QVector3D m_eye;
};

} // namespace cubewright
