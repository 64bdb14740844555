#include "core/puzzle/rewriting.h"

#include <algorithm>
#include <ranges>

namespace cubewright {
namespace {

/// The same twist about this axis, if that is its own or the opposite one.
std::optional<Twist> seenAlong(const PuzzleShape& shape, Twist twist, int axis)
{
    if (twist.axis == axis)
        return twist;
    if (shape.axes[twist.axis].opposite != axis)
        return std::nullopt;
    const auto fromOtherEnd = [&](int layer) {
        return static_cast<std::uint8_t>(shape.axes[axis].layerCount() + 1 - layer);
    };
    return Twist{static_cast<std::uint8_t>(axis), fromOtherEnd(twist.last), fromOtherEnd(twist.first)}.by(
        -twist.steps);
}

} // namespace

Twists undoing(const PuzzleShape& shape, std::span<const Twist> twists)
{
    Twists result;
    for (const Twist twist : std::views::reverse(twists))
        result.push_back(shape.degreesOf(twist) == 180 ? twist : twist.inverse());
    return result;
}

std::optional<Twists> rotationTwists(const PuzzleShape& shape, const QQuaternion& rotation)
{
    using Way = std::pair<QQuaternion, Twists>;
    const auto leadsTo = [](const QQuaternion& end) {
        return [end](const Way& way) { return std::abs(QQuaternion::dotProduct(way.first, end)) > 0.999F; };
    };
    std::vector<Way> ways(1);
    for (std::size_t next = 0; next < ways.size(); ++next) {
        if (leadsTo(rotation)(ways[next]))
            return ways[next].second;
        for (const NamedTwist& named : shape.namedTwists) {
            for (int steps = 1;
                 shape.isRotation(named.twist) && steps < shape.axes[named.twist.axis].stepsPerTurn;
                 ++steps) {
                const Twist twist = shape.turnedBy(named.twist, steps).value();
                Way way{shape.rotationOf(twist, shape.degreesOf(twist)) * ways[next].first,
                        ways[next].second};
                way.second.push_back(twist);
                if (std::ranges::none_of(ways, leadsTo(way.first)))
                    ways.push_back(std::move(way));
            }
        }
    }
    return std::nullopt;
}

std::optional<Twists> mirrored(const PuzzleShape& shape, std::span<const Twist> twists)
{
    Twists result;
    for (Twist twist : twists) {
        const TwistAxis& own = shape.axes[twist.axis];
        const auto image = std::ranges::find_if(shape.axes, [&](const TwistAxis& axis) {
            return QVector3D::dotProduct(axis.direction, own.direction * QVector3D(-1, 1, 1)) > 0.999F &&
                   axis.layerCount() == own.layerCount();
        });
        if (image == shape.axes.end())
            return std::nullopt;
        twist.axis = static_cast<std::uint8_t>(image - shape.axes.begin());
        result.push_back(twist.inverse());
    }
    return result;
}

Twists simplified(const PuzzleShape& shape, std::span<const Twist> twists)
{
    Twists result;
    for (const Twist twist : twists) {
        const auto parallelEnd = std::find_if(result.rbegin(), result.rend(), [&](Twist earlier) {
            return !seenAlong(shape, twist, earlier.axis);
        });
        const auto twin = std::find_if(parallelEnd.base(), result.end(), [&](Twist earlier) {
            return seenAlong(shape, twist, earlier.axis)->by(earlier.steps) == earlier;
        });
        if (twin == result.end())
            result.push_back(twist);
        else if (const auto merged =
                     shape.turnedBy(*twin, twin->steps + seenAlong(shape, twist, twin->axis)->steps))
            *twin = shape.degreesOf(*merged) == -180 ? merged->inverse() : *merged;
        else
            result.erase(twin);
    }
    return result;
}

} // namespace cubewright
