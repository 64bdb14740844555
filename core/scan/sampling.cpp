#include "core/scan/sampling.h"

#include <algorithm>
#include <numbers>

namespace cubewright::scan {
namespace {

/// As shares of the level at which the camera clips.
constexpr float unclippedLevel = 0.94F;
constexpr float borderLevel = 0.43F;

float brightest(QVector3D rgb)
{
    return std::max({rgb.x(), rgb.y(), rgb.z()});
}

/// A small logo or a highlight does not shift it.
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

float clarityOf(const std::vector<QVector3D>& colours, QVector3D median)
{
    const auto strays = std::ranges::count_if(
        colours, [&](QVector3D rgb) { return (rgb - median).length() > 0.35F * median.length() + 16; });
    return std::clamp(2 - 6 * static_cast<float>(strays) / static_cast<float>(colours.size()), 0.1F, 1.0F);
}

/// The level at which each channel clips. A photo that was darkened or tinted afterwards clips below 255,
/// which shows as more than one colour's worth of stickers sharing the highest level.
QVector3D ceilingOf(Samples samples)
{
    QVector3D ceiling;
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::sort(samples, std::greater(), [channel](QVector3D rgb) { return rgb[channel]; });
        const float plateau = samples[samples.size() / 4][channel];
        ceiling[channel] = plateau > 0.96F * samples[samples.size() / 24][channel] ? plateau : 255;
    }
    return ceiling;
}

QPointF centreOf(int size, int position)
{
    const Place place = placeOf(size, position);
    return {place.column + 0.5, place.row + 0.5};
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

    std::vector<QVector3D> middleOf(QPointF centre) const
    {
        constexpr int reach = 4;
        constexpr double spacing = 0.055;
        std::vector<QVector3D> colours;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x)
                colours.push_back(at(centre + QPointF(x, y) * spacing));
        }
        return colours;
    }

    /// Overexposure makes yellow, and even orange, as white as white. This gives such a sticker its hue back.
    QVector3D recovered(QPointF centre, QVector3D middle, QVector3D ceiling) const
    {
        const QVector3D level = middle / ceiling;
        const float washedOut =
            std::clamp((std::min({level.x(), level.y(), level.z()}) - 0.59F) / 0.235F, 0.0F, 1.0F);
        const auto rim =
            brightest(level) > unclippedLevel && washedOut > 0 ? rimOf(centre, ceiling) : std::nullopt;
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

    /// Where a sticker blurs into a dark border, it is dim enough to show its true hue. A neighbour of
    /// another colour is no such border.
    std::optional<QVector3D> rimOf(QPointF centre, QVector3D ceiling) const
    {
        constexpr int rays = 96;
        std::vector<QVector3D> hues;
        int bordered = 0;
        for (int ray = 0; ray < rays; ++ray) {
            const double angle = 2 * std::numbers::pi * ray / rays;
            const QPointF step = QPointF(std::cos(angle), std::sin(angle)) / 100;
            QVector3D slope;
            for (int distance = 20; distance < 70; ++distance) {
                const QVector3D rgb = at(centre + step * distance) / ceiling;
                if (brightest(rgb) < borderLevel) {
                    ++bordered;
                    if (!slope.isNull())
                        hues.push_back(slope / brightest(slope));
                    break;
                }
                slope += brightest(rgb) < unclippedLevel ? rgb : QVector3D();
            }
        }
        // A median, because the plastic often shines along one side.
        return bordered > rays / 2 && !hues.empty() ? std::optional(medianOf(hues)) : std::nullopt;
    }

    const QImage& m_image;
    QTransform m_toPhoto;
};

} // namespace

Sightings sightingsOf(int size, const std::array<FacePhoto, 6>& photos)
{
    std::vector<FaceView> views;
    for (const FacePhoto& photo : photos)
        views.emplace_back(size, photo);
    const auto viewOf = [&](int position) -> const FaceView& {
        return views[indexOf(faceOf(size, position))];
    };
    Samples samples;
    std::vector<float> clarities;
    for (int position = 0; position < stickerCount(size); ++position) {
        const std::vector<QVector3D> middle = viewOf(position).middleOf(centreOf(size, position));
        samples.push_back(medianOf(middle));
        clarities.push_back(clarityOf(middle, samples.back()));
    }
    const QVector3D ceiling = ceilingOf(samples);
    for (int position = 0; position < stickerCount(size); ++position)
        samples[position] = viewOf(position).recovered(centreOf(size, position), samples[position], ceiling);
    return {samples, clarities};
}

} // namespace cubewright::scan
