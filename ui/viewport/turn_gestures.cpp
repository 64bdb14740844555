#include "ui/viewport/turn_gestures.h"

#include "core/puzzle/outline.h"
#include "core/puzzle/twin.h"

#include <QtMath>

namespace cubewright {
namespace {

constexpr quint64 flickTime = 90;
constexpr float flickDegreesPerMillisecond = 0.14F;

/// How clockwise twisting about an axis moves a point, along a plane.
QVector3D velocityOf(QVector3D point, QVector3D axis, QVector3D normal)
{
    const QVector3D velocity = QVector3D::crossProduct(point, axis);
    return velocity - normal * QVector3D::dotProduct(velocity, normal);
}

float cosineOf(QVector3D first, QVector3D second)
{
    return QVector3D::dotProduct(first.normalized(), second.normalized());
}

/// A sticker's length in a direction, as it appears on the screen.
QVector2D screenStep(const View& view, const Grip& grip, QVector3D direction)
{
    const QVector3D half = direction.normalized() / 2;
    return QVector2D(view.toScreen(grip.middle + half) - view.toScreen(grip.middle - half));
}

} // namespace

Grip::Grip(const PuzzleState& state, int stickerPosition) : position(stickerPosition)
{
    const PuzzleShape& shape = state.shape();
    const StickerShape sticker = shape.sticker(state.stickerAt(position));
    const Facet& facet = shape.facets[sticker.facet];
    const QQuaternion pose = state.poseAt(position);
    middle = pose * facet.toSpace(middleOf(sticker.outline));
    normal = pose * facet.normal();
    const QVector3D piece = pose * shape.piece(sticker.piece).centre();

    Twists twists = shape.handTwists;
    std::erase_if(twists, [&](Twist twist) { return !shape.turns(twist, piece); });
    const auto spinsFacet = [&](Twist twist) {
        return std::abs(cosineOf(shape.axes[twist.axis].direction, normal)) > 0.99F;
    };
    // Of two twists that push alike, a hand means the one of fewer layers, and then the one nearer the
    // sticker.
    std::ranges::sort(twists, {}, [&](Twist twist) {
        return std::tuple(spinsFacet(twist), twist.last - twist.first,
                          -qRound(100 * cosineOf(shape.axes[twist.axis].direction, piece)), twist.axis);
    });
    for (const Twist twist : twists) {
        // Pushing round the sticker's own facet is for those that have little else to offer.
        if (spinsFacet(twist) && pushes.size() > 2)
            break;
        const QVector3D axis = shape.axes[twist.axis].direction;
        QVector3D velocity = velocityOf(middle, axis, normal);
        if (velocity.length() < 0.1F)
            velocity = velocityOf(middle - pose * facet.down, axis, normal);
        constexpr float alike = 0.92F;
        if (std::ranges::none_of(
                pushes, [&](const Push& other) { return cosineOf(other.velocity, velocity) > alike; }))
            pushes.insert(pushes.end(), {{velocity, twist}, {-velocity, twist.inverse()}});
    }
}

std::optional<QVector3D> Grip::offsetOf(const Ray& ray) const
{
    const std::optional<QVector3D> point = ray.meets(middle, normal);
    return point ? std::optional(*point - middle) : std::nullopt;
}

Twist widened(const PuzzleShape& shape, Twist twist)
{
    const TwistAxis& axis = shape.axes[twist.axis];
    const int layers = axis.layerCount();
    if (layers < 3 || (shape.changesShape && !isBox(shape)))
        return twist;
    if (twist.first + twist.last > layers + 1 && axis.opposite)
        twist = {static_cast<std::uint8_t>(*axis.opposite), 1,
                 static_cast<std::uint8_t>(layers + 1 - twist.first), twist.inverse().steps};
    return {twist.axis, 1, std::max<std::uint8_t>(twist.last, 2), twist.steps};
}

std::optional<TurnOffer> TurnOffer::at(const View& view, const PuzzleState& state, QPointF point,
                                       const std::optional<TurnOffer>& previous)
{
    const Ray ray = view.rayThrough(point);
    const float reach = radius(view);
    const std::optional<QVector3D> before = previous ? previous->grip.offsetOf(ray) : std::nullopt;
    const std::optional<int> position =
        before && before->length() <= reach ? previous->grip.position : state.positionOn(ray);
    if (!position)
        return std::nullopt;
    TurnOffer offer{Grip(state, *position)};
    const std::vector<Grip::Push>& pushes = offer.grip.pushes;
    if (const QVector3D offset = offer.grip.offsetOf(ray).value_or(QVector3D());
        offset.length() >= 0.2F * reach && !pushes.empty()) {
        const auto nearest = std::ranges::max_element(
            pushes, {}, [&](const Grip::Push& push) { return cosineOf(push.velocity, offset); });
        offer.chosen = static_cast<int>(nearest - pushes.begin());
    }
    return offer;
}

float TurnOffer::radius(const View& view)
{
    constexpr double leastPixels = 18;
    return static_cast<float>(std::max(0.5, leastPixels / view.stickerPixels()));
}

LayerDrag::LayerDrag(const View& view, const Grip& grip, QPointF start, QPointF point, quint64 time)
    : m_start(start), m_trail{{time, 0}}
{
    const Grip::Push push = std::ranges::max(grip.pushes, {}, [&](const Grip::Push& each) {
        return QVector2D::dotProduct(screenStep(view, grip, each.velocity).normalized(),
                                     QVector2D(point - start));
    });
    m_layers = push.twist;

    // A sticker that is seen almost edge-on, or lies near the axis, must not make the layer race.
    const QVector2D step = screenStep(view, grip, push.velocity);
    const double pixels = std::max<double>(step.length(), 0.6 * view.stickerPixels());
    const double lever = std::max(push.velocity.length(), 0.25F * view.extent());
    m_degreesPerPixel =
        step.normalized().toPointF() * m_layers.steps * qRadiansToDegrees(1 / (pixels * lever));
}

void LayerDrag::moveTo(QPointF point, quint64 time)
{
    m_trail.push_back({time, static_cast<float>(QPointF::dotProduct(point - m_start, m_degreesPerPixel))});
    while (m_trail.size() > 2 && m_trail.front().time + flickTime < time)
        m_trail.pop_front();
}

std::optional<Twist> LayerDrag::release(const PuzzleShape& shape, quint64 time) const
{
    const Sample first = m_trail.front();
    const Sample last = m_trail.back();
    const float speed =
        (last.degrees - first.degrees) / static_cast<float>(std::max<quint64>(time - first.time, 1));
    const bool isFlick = time < last.time + flickTime && std::abs(speed) > flickDegreesPerMillisecond;
    // A flick carries the layer on to the next step, unless it has only just passed one.
    const float steps = last.degrees / shape.degreesOf(m_layers.by(1));
    const float carry = isFlick ? std::copysign(std::abs(steps) < 1 ? 0.433F : 0.111F, speed) : 0;
    return shape.turnedBy(m_layers, qRound(steps + carry));
}

} // namespace cubewright
