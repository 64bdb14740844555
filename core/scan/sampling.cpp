#include "core/scan/sampling.h"

#include <algorithm>
#include <numbers>

namespace cubewright::scan {
namespace {

constexpr float unclippedLevel = 240;
constexpr float borderLevel = 110;

float brightest(QVector3D rgb)
{
    return std::max({rgb.x(), rgb.y(), rgb.z()});
}

QVector3D medianOf(std::vector<QVector3D> colours)
{
    QVector3D median;
    const auto middle = colours.begin() + std::ssize(colours) / 2;
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::nth_element(colours, middle, {}, [channel](QVector3D rgb) { return rgb[channel]; });
        median[channel] = (*middle)[channel];
    }
    return median;
}

/// A photo seen square on, with one unit to a sticker.
class FaceView {
public:
    FaceView(int size, const FacePhoto& photo)
        : m_image(photo.image), m_toPhoto(QTransform::fromScale(1.0 / size, 1.0 / size) *
                                          perspectiveOf(photo.outline).value_or(QTransform()) *
                                          QTransform::fromScale(m_image.width(), m_image.height()))
    {
    }

    QVector3D stickerAt(QPointF centre) const
    {
        const QVector3D middle = middleOf(centre);
        // Overexposure makes yellow, and even orange, as white as white.
        const float washedOut =
            std::clamp((std::min({middle.x(), middle.y(), middle.z()}) - 150) / 60, 0.0F, 1.0F);
        const auto rim = brightest(middle) > unclippedLevel && washedOut > 0 ? rimOf(centre) : std::nullopt;
        return rim ? middle + washedOut * (*rim / brightest(*rim) * middle - middle) : middle;
    }

private:
    QVector3D at(QPointF point) const
    {
        point = m_toPhoto.map(point);
        const QRgb pixel = m_image.pixel(static_cast<int>(qBound(0.0, point.x(), m_image.width() - 1.0)),
                                         static_cast<int>(qBound(0.0, point.y(), m_image.height() - 1.0)));
        return {static_cast<float>(qRed(pixel)), static_cast<float>(qGreen(pixel)),
                static_cast<float>(qBlue(pixel))};
    }

    /// A median, which a logo or a highlight does not shift.
    QVector3D middleOf(QPointF centre) const
    {
        constexpr int reach = 4;
        constexpr double spacing = 0.055;
        std::vector<QVector3D> colours;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x)
                colours.push_back(at(centre + QPointF(x, y) * spacing));
        }
        return medianOf(colours);
    }

    /// Where a sticker blurs into a dark border, it is dim enough to show its true hue. A neighbour of
    /// another colour is no such border.
    std::optional<QVector3D> rimOf(QPointF centre) const
    {
        constexpr int rays = 96;
        QVector3D sum;
        int bordered = 0;
        for (int ray = 0; ray < rays; ++ray) {
            const double angle = 2 * std::numbers::pi * ray / rays;
            const QPointF step = QPointF(std::cos(angle), std::sin(angle)) / 100;
            QVector3D slope;
            for (int distance = 20; distance < 70; ++distance) {
                const QVector3D rgb = at(centre + step * distance);
                if (brightest(rgb) < borderLevel) {
                    sum += slope;
                    ++bordered;
                    break;
                }
                slope += brightest(rgb) < unclippedLevel ? rgb : QVector3D();
            }
        }
        return bordered > rays / 2 && !sum.isNull() ? std::optional(sum) : std::nullopt;
    }

    const QImage& m_image;
    QTransform m_toPhoto;
};

} // namespace

Samples samplesOf(int size, const std::array<FacePhoto, 6>& photos)
{
    Samples samples;
    for (const FacePhoto& photo : photos) {
        const FaceView view(size, photo);
        for (int index = 0; index < size * size; ++index)
            samples.push_back(view.stickerAt(QPoint(index % size, index / size) + QPointF(0.5, 0.5)));
    }
    return samples;
}

} // namespace cubewright::scan
