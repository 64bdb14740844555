#pragma once

#include "core/cube/orientation.h"
#include "core/mesh/piece_model.h"

#include <QMatrix4x4>
#include <QQuaternion>
#include <optional>

namespace cubewright {

/// How the user is looking at the cube. Never part of the puzzle.
struct Camera {
    static QQuaternion homeRotation();

    QQuaternion rotation = homeRotation();
    float zoom = 1;
    /// Of the cube from the middle, in halves of the view's shorter side.
    QVector2D shift;
    bool perspective = true;

    /// Turns the cube as if its near side were pushed by this many halves of the view's shorter side.
    void spin(QPointF push);

    /// Zooms so that the point under `anchor`, measured like `shift`, stays there.
    void zoomBy(float factor, QVector2D anchor, int cubeSize);

    /// Carries each face as the user sees it (R is on the right) to the face of the model that is there.
    Orientation seenFaces() const;

    /// The view from the opposite corner, which shows the hidden faces.
    Camera fromBehind() const;
};

/// A camera on a cube of some size, in a rectangle of the widget. In the model, a piece has length 1.
class View {
public:
    View(const Camera& camera, int cubeSize, const QRectF& rect);

    const QRectF& rect() const { return m_rect; }
    int cubeSize() const { return m_cubeSize; }
    /// The length on screen of a sticker that faces the camera.
    double stickerPixels() const { return m_stickerPixels; }
    const QMatrix4x4& modelToEye() const { return m_modelToEye; }
    const QMatrix4x4& projection() const { return m_projection; }

    /// From a frame that faces the camera and in which the cube spans -1..1.
    static QMatrix4x4 stageToEye();

    QPointF toScreen(QVector3D point) const;
    bool faces(QVector3D point, QVector3D normal) const;

    /// Where the line of sight through a point meets a face's plane, in columns and rows, if the face is
    /// visible.
    std::optional<QPointF> cellOnPlane(Face face, QPointF point) const;
    std::optional<Place> placeAt(QPointF point) const;

    /// The point of the model at these columns and rows of a face.
    QVector3D pointOn(Face face, QPointF cell) const;

private:
    QRectF m_rect;
    int m_cubeSize;
    double m_stickerPixels;
    QMatrix4x4 m_modelToEye;
    QMatrix4x4 m_projection;
    /// In the model; very far away for an orthographic view.
    QVector3D m_eye;
};

inline QPointF middleOf(Place place)
{
    return {place.column + 0.5, place.row + 0.5};
}

} // namespace cubewright
