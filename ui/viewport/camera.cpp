#include "ui/viewport/camera.h"

#include <algorithm>

namespace cubewright {
namespace {

constexpr float distance = 8.5F;

/// Half of the view's shorter side at the cube's centre. The corners, √3 away, stay inside however it is
/// spun.
constexpr float reach = 1.98F;

/// Leaves room for the shadow.
constexpr float lift = 0.1F;

} // namespace

QQuaternion Camera::homeRotation()
{
    return QQuaternion::fromAxisAndAngle(1, 0, 0, 26) * QQuaternion::fromAxisAndAngle(0, 1, 0, -33);
}

void Camera::spin(QPointF push)
{
    constexpr float degreesPerUnit = 110;
    const QVector2D along(push);
    rotation =
        (QQuaternion::fromAxisAndAngle(along.y(), along.x(), 0, along.length() * degreesPerUnit / zoom) *
         rotation)
            .normalized();
}

void Camera::zoomBy(float factor, QVector2D anchor, int cubeSize)
{
    const float before = std::exchange(
        zoom, std::clamp(zoom * factor, 0.4F, std::max(2.0F, static_cast<float>(cubeSize) / 6)));
    shift = anchor + (shift - anchor) * zoom / before;
    // The cube comes back to the middle as it comes to fit the view again.
    const float limit = 0.8F * std::max(zoom - 1, 0.0F);
    shift = {std::clamp(shift.x(), -limit, limit), std::clamp(shift.y(), -limit, limit)};
}

Orientation Camera::seenFaces() const
{
    return std::ranges::max(Orientation::all(), {}, [this](const Orientation& seen) {
        float agreement = 0;
        for (const Axis axis : allAxes) {
            const Vector direction = frameOf(positiveFace(axis)).normal;
            agreement += QVector3D::dotProduct(rotation * toQt(seen(direction)), toQt(direction));
        }
        return agreement;
    });
}

Camera Camera::fromBehind() const
{
    return {.rotation = QQuaternion::fromAxisAndAngle(0, 1, 0, 180) * rotation, .perspective = perspective};
}

View::View(const Camera& camera, int cubeSize, const QRectF& rect)
    : m_rect(rect), m_cubeSize(cubeSize),
      m_stickerPixels(std::min(rect.width(), rect.height()) * camera.zoom / reach / cubeSize),
      m_modelToEye(stageToEye())
{
    m_modelToEye.rotate(camera.rotation);
    m_modelToEye.scale(2.0F / static_cast<float>(cubeSize));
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

bool View::faces(QVector3D point, QVector3D normal) const
{
    return QVector3D::dotProduct(m_eye - point, normal) > 0;
}

QVector3D View::pointOn(Face face, QPointF cell) const
{
    const FaceFrame& frame = frameOf(face);
    const float half = static_cast<float>(m_cubeSize) / 2;
    const QVector2D along(cell);
    return toQt(frame.normal) * half + toQt(frame.right) * (along.x() - half) +
           toQt(frame.up) * (half - along.y());
}

std::optional<QPointF> View::cellOnPlane(Face face, QPointF point) const
{
    const QVector3D corner = pointOn(face, {});
    const QVector3D normal = toQt(frameOf(face).normal);
    if (!faces(corner, normal))
        return std::nullopt;
    const QPointF offset = 2 * (point - m_rect.center());
    const QVector2D clip(QPointF(offset.x() / m_rect.width(), -offset.y() / m_rect.height()));
    const QMatrix4x4 clipToModel = (m_projection * m_modelToEye).inverted();
    const QVector3D origin = clipToModel.map(QVector3D(clip, -1)) - corner;
    const QVector3D sight = clipToModel.map(QVector3D(clip, 1)) - corner - origin;
    const QVector3D hit =
        origin - sight * QVector3D::dotProduct(origin, normal) / QVector3D::dotProduct(sight, normal);
    return QPointF(QVector3D::dotProduct(hit, toQt(frameOf(face).right)),
                   -QVector3D::dotProduct(hit, toQt(frameOf(face).up)));
}

std::optional<Place> View::placeAt(QPointF point) const
{
    const auto isOnFace = [this](double value) { return value >= 0 && value < m_cubeSize; };
    for (const Face face : allFaces) {
        if (const auto cell = cellOnPlane(face, point); cell && isOnFace(cell->x()) && isOnFace(cell->y()))
            return Place{face, static_cast<int>(cell->y()), static_cast<int>(cell->x())};
    }
    return std::nullopt;
}

} // namespace cubewright
