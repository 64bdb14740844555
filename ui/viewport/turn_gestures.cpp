#include "ui/viewport/turn_gestures.h"

#include <QLineF>
#include <QtMath>

namespace cubewright {
namespace {

constexpr quint64 flickTime = 90;
constexpr float flickDegreesPerMillisecond = 0.14F;

/// The quarter turn that pushes a sticker in a direction.
Move pushing(int size, Place place, Vector direction)
{
    const Face about = faceTowards(cross(direction, frameOf(place.face).normal));
    return Move::slice(about, layerOf(size, pieceCentre(size, place), about), 1).fromNearerFace(size);
}

/// One sticker's length in a direction, as it appears on the screen.
QPointF screenStep(const View& view, Place place, Vector direction)
{
    const QVector3D middle = view.pointOn(place.face, middleOf(place));
    return view.toScreen(middle + toQt(direction) / 2) - view.toScreen(middle - toQt(direction) / 2);
}

} // namespace

Vector directionOn(Face face, int heading)
{
    return rotated(frameOf(face).up, face, heading);
}

std::optional<TurnOffer> TurnOffer::at(const View& view, QPointF point,
                                       const std::optional<TurnOffer>& previous)
{
    const double reach = radius(view);
    for (const std::optional<Place>& place :
         {previous ? std::optional(previous->place) : std::nullopt, view.placeAt(point)}) {
        const std::optional<QPointF> cell = place ? view.cellOnPlane(place->face, point) : std::nullopt;
        if (!cell)
            continue;
        const QPointF offset = *cell - middleOf(*place);
        const double distance = std::max(std::abs(offset.x()), std::abs(offset.y()));
        if (distance < 0.2 * reach)
            return TurnOffer{*place};
        if (distance <= reach) {
            const bool sideways = std::abs(offset.x()) > std::abs(offset.y());
            return TurnOffer{*place, sideways ? (offset.x() > 0 ? 1 : 3) : (offset.y() > 0 ? 2 : 0)};
        }
    }
    return std::nullopt;
}

double TurnOffer::radius(const View& view)
{
    constexpr double leastPixels = 18;
    return std::max(0.5, leastPixels / view.stickerPixels());
}

std::optional<Move> TurnOffer::move(int size) const
{
    return heading ? std::optional(pushing(size, place, directionOn(place.face, *heading))) : std::nullopt;
}

LayerDrag::LayerDrag(const View& view, Place place, QPointF start, QPointF point, quint64 time)
    : m_start(start), m_trail{{time, 0}}
{
    const auto alignment = [&](Vector direction) {
        return std::abs(QVector2D::dotProduct(QVector2D(screenStep(view, place, direction)).normalized(),
                                              QVector2D(point - start)));
    };
    const FaceFrame& frame = frameOf(place.face);
    const Vector direction = alignment(frame.right) > alignment(frame.up) ? frame.right : frame.up;
    m_layers = pushing(view.cubeSize(), place, direction);

    // The face lies half of the cube from the axis. One seen almost edge-on must not make the layer race.
    const QVector2D step(screenStep(view, place, direction));
    const double pixels = std::max<double>(step.length(), 0.6 * view.stickerPixels());
    m_degreesPerPixel =
        step.normalized().toPointF() * m_layers.turns * qRadiansToDegrees(2 / (pixels * view.cubeSize()));
}

void LayerDrag::moveTo(QPointF point, quint64 time)
{
    m_trail.push_back({time, static_cast<float>(QPointF::dotProduct(point - m_start, m_degreesPerPixel))});
    while (m_trail.size() > 2 && m_trail.front().time + flickTime < time)
        m_trail.pop_front();
}

std::optional<Move> LayerDrag::release(quint64 time) const
{
    const Sample first = m_trail.front();
    const Sample last = m_trail.back();
    const float speed =
        (last.degrees - first.degrees) / static_cast<float>(std::max<quint64>(time - first.time, 1));
    const bool isFlick = time < last.time + flickTime && std::abs(speed) > flickDegreesPerMillisecond;
    // A flick carries the layer on to the next quarter, unless it has only just passed one.
    const float carry = isFlick ? std::copysign(std::abs(last.degrees) < 90 ? 39.0F : 10.0F, speed) : 0;
    const int quarters = qRound((last.degrees + carry) / 90);
    if (quarters % 4 == 0)
        return std::nullopt;
    return Move::block(m_layers.face, m_layers.first, m_layers.last, quarters);
}

} // namespace cubewright
