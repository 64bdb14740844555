#include "core/patterns/effort.h"

namespace cubewright {

double effortOf(const PuzzleShape& shape, std::span<const Twist> twists)
{
    constexpr double regrip = 2;
    double effort = 0;
    // The degrees that the right wrist has turned away from the body, and their range since it last let go.
    float wrist = 0;
    std::pair<float, float> range;
    for (const Twist twist : twists) {
        const QVector3D direction = shape.axes[twist.axis].direction;
        const auto towards = [&](QVector3D side) {
            return std::max(0.0F, QVector3D::dotProduct(direction, side));
        };
        const double reach = 1 + 0.3 * towards({-1, 0, 0}) + 0.5 * towards({0, 0, 1}) +
                             0.6 * towards({0, -1, 0}) + 1.6 * towards({0, 0, -1});
        const double layers = twist.first > 1 ? 0.4 : twist.last > 1 ? 0.2 : 0;
        effort += (reach + layers) * (std::abs(twist.steps) > 1 ? 1.5 : 1);
        if (towards({1, 0, 0}) < 0.7F || twist.first > 1)
            continue;
        // A half turn goes whichever way brings the wrist back.
        const float degrees = shape.degreesOf(twist);
        wrist += std::abs(degrees) == 180 && 2 * wrist > range.first + range.second ? -180
                 : std::abs(degrees) == 180                                         ? 180
                                                                                    : degrees;
        range = {std::min(range.first, wrist), std::max(range.second, wrist)};
        if (constexpr float freePlay = 200; range.second - range.first > freePlay) {
            effort += regrip;
            range = {wrist, wrist};
        }
    }
    return effort;
}

} // namespace cubewright
