#include "ui/viewport/camera.h"

#include "core/diagram/turn_arrows.h"

#include <QtMath>
#include <algorithm>

namespace cubewright {
namespace {

constexpr float distance = 8.5F;

/// Half of the view's shorter side at the cube's centre. The corners, √3 away, stay inside however it is
/// spun.
constexpr float reach = 1.98F;

/// Leaves room for the shadow.
constexpr float lift = 0.1F;

/// The one of the shape's rotations that brings a view nearest to another.
QQuaternion nearestRotation(const PuzzleShape& shape, const QQuaternion& view, const QQuaternion& target)
{
    return std::ranges::max(shape.rotations, {}, [&](const QQuaternion& held) {
        return std::abs(QQuaternion::dotProduct(view * held, target));
    });
}

} // namespace

void Camera::spin(QPointF push)
{
    constexpr float degreesPerUnit = 110;
    const QVector2D along(push);
    rotation =
        (QQuaternion::fromAxisAndAngle(along.y(), along.x(), 0, along.length() * degreesPerUnit / zoom) *
         rotation)
            .normalized();
}

void Camera::zoomBy(float factor, QVector2D anchor, const PuzzleShape& shape)
{
    const float before =
        std::exchange(zoom, std::clamp(zoom * factor, 0.4F, std::max(2.0F, extentOf(shape) / 6)));
    shift = anchor + (shift - anchor) * zoom / before;
    // The cube comes back to the middle as it comes to fit the view again.
    const float limit = 0.8F * std::max(zoom - 1, 0.0F);
    shift = {std::clamp(shift.x(), -limit, limit), std::clamp(shift.y(), -limit, limit)};
}

QQuaternion Camera::seenAs(const PuzzleShape& shape) const
{
    // The front is what faces the camera most, unless that is not so even in the usual view.
    return nearestRotation(shape, rotation,
                           nearestRotation(shape, shape.homeView, {}).isIdentity() ? QQuaternion()
                                                                                   : shape.homeView);
}

QQuaternion Camera::heldAs(const PuzzleShape& shape) const
{
    return nearestRotation(shape, rotation, shape.homeView).conjugated();
}

Camera Camera::upright(const PuzzleShape& shape) const
{
    QVector3D up;
    for (const QQuaternion& held : shape.rotations) {
        if (const QVector3D axis = rotation * held * QVector3D(0, 1, 0); std::abs(axis.y()) > up.y())
            up = axis.y() > 0 ? axis : -axis;
    }
    Camera rolled = *this;
    // An axis that points at the camera has no direction on screen to speak of.
    if (up.toVector2D().length() > 0.3F)
        rolled.rotation =
            QQuaternion::fromAxisAndAngle(0, 0, 1, qRadiansToDegrees(std::atan2(up.x(), up.y()))) * rotation;
    return rolled;
}

Camera Camera::fromBehind() const
{
    return {.rotation = QQuaternion::fromAxisAndAngle(0, 1, 0, 180) * rotation, .perspective = perspective};
}

View::View(const Camera& camera, const PuzzleShape& shape, const QRectF& rect)
    : m_rect(rect), m_shape(shape), m_extent(extentOf(shape)),
      m_stickerPixels(std::min(rect.width(), rect.height()) * camera.zoom / reach / m_extent),
      m_modelToEye(stageToEye())
{
    m_modelToEye.rotate(camera.rotation);
    m_modelToEye.scale(2 / m_extent);
    m_eye = m_modelToEye.inverted().map(QVector3D(0, 0, camera.perspective ? 0 : 1e4F));

    const QVector2D size(static_cast<float>(rect.width()), static_cast<float>(rect.height()));
    const QVector2D fit = QVector2D(1, 1) * std::min(size.x(), size.y()) / size;
    m_projection.scale(fit.x(), fit.y());
    m_projection.translate(camera.shift.x(), -camera.shift.y());
    m_projection.scale(camera.zoom, camera.zoom);
    m_projection.translate(0, lift / reach);
    constexpr float nearest = distance - 2;
    constexpr float half = reach * nearest / distance;
    if (camera.perspective)
        m_projection.frustum(-half, half, -half, half, nearest, distance + 2);
    else
        m_projection.ortho(-reach, reach, -reach, reach, nearest, distance + 2);
}

QMatrix4x4 View::stageToEye()
{
    QMatrix4x4 matrix;
    matrix.translate(0, 0, -distance);
    return matrix;
}

QPointF View::toScreen(QVector3D point) const
{
    const QVector3D clip = m_projection.map(m_modelToEye.map(point));
    return m_rect.center() + QPointF(clip.x() * m_rect.width(), -clip.y() * m_rect.height()) / 2;
}

Ray View::rayThrough(QPointF point) const
{
    const QPointF offset = 2 * (point - m_rect.center());
    const QVector2D clip(QPointF(offset.x() / m_rect.width(), -offset.y() / m_rect.height()));
    const QMatrix4x4 clipToModel = (m_projection * m_modelToEye).inverted();
    const QVector3D origin = clipToModel.map(QVector3D(clip, -1));
    return {origin, (clipToModel.map(QVector3D(clip, 1)) - origin).normalized()};
}

} // namespace cubewright
