#include "core/scan/sampling.h"

#include "core/cube/painting.h"

#include <QPolygonF>
#include <algorithm>
#include <numbers>

namespace cubewright {

std::optional<QTransform> perspectiveOf(const Outline& outline)
{
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const QPointF in = outline[(index + 1) % 4] - outline[index];
        const QPointF out = outline[(index + 2) % 4] - outline[(index + 1) % 4];
        if (in.x() * out.y() - in.y() * out.x() <= 0)
            return std::nullopt;
    }
    QTransform transform;
    QTransform::squareToQuad(QList(outline.begin(), outline.end()), transform);
    return transform;
}

} // namespace cubewright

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

Sample sampleOf(const std::vector<QVector3D>& colours)
{
    const QVector3D median = medianOf(colours);
    const auto strays = std::ranges::count_if(
        colours, [&](QVector3D rgb) { return (rgb - median).length() > 0.35F * median.length() + 16; });
    return {median,
            std::clamp(2 - 6 * static_cast<float>(strays) / static_cast<float>(colours.size()), 0.1F, 1.0F)};
}

/// The level at which each channel clips. A photo that was darkened or tinted afterwards clips below 255,
/// which shows as more than one colour's worth of stickers sharing the highest level.
QVector3D ceilingOf(const std::vector<Samples>& faces)
{
    QVector3D ceiling(255, 255, 255);
    // Fewer faces may simply be of one colour.
    for (int channel = 0; channel < 3 && faces.size() >= allFaces.size(); ++channel) {
        std::vector<float> levels;
        for (const Samples& face : faces) {
            for (const Sample& sample : face)
                levels.push_back(sample.rgb[channel]);
        }
        std::ranges::sort(levels, std::greater());
        if (const float plateau = levels[levels.size() / 4]; plateau > 0.96F * levels[levels.size() / 24])
            ceiling[channel] = plateau;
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
    FaceView(int size, const PlacedGrid& placed)
        : m_image(*placed.image), m_toPhoto(QTransform::fromScale(1.0 / size, 1.0 / size) *
                                            perspectiveOf(placed.grid->outline).value_or(QTransform()) *
                                            QTransform::fromScale(m_image.width(), m_image.height()))
    {
    }

    /// A logo leaves the sticker's own colour in a ring around it.
    Sample sampleAt(QPointF centre) const
    {
        const std::vector<QVector3D> middle = middleOf(centre);
        const Sample whole = sampleOf(middle);
        if (whole.clarity > 0.5F)
            return whole;
        constexpr int points = 32;
        std::vector<QVector3D> ring;
        for (int point = 0; point < points; ++point) {
            const double angle = 2 * std::numbers::pi * point / points;
            ring.push_back(at(centre + QPointF(std::cos(angle), std::sin(angle)) * 0.33));
        }
        const Sample around = sampleOf(ring);
        const bool isLighter = brightest(around.rgb) > 0.9F * brightest(whole.rgb);
        return isLighter && around.clarity / 2 > whole.clarity ? Sample{around.rgb, around.clarity / 2}
                                                               : whole;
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

QVector3D lookOf(QVector3D rgb)
{
    const QVector3D unit = rgb.normalized();
    return {(unit.x() - unit.y()) / std::sqrt(2.0F), (unit.x() + unit.y() - 2 * unit.z()) / std::sqrt(6.0F),
            std::log(brightest(rgb))};
}

std::vector<Samples> samplesUnder(int size, const std::vector<PlacedGrid>& grids)
{
    std::vector<Samples> faces;
    for (const PlacedGrid& placed : grids) {
        const FaceView shot(size, placed);
        Samples& face = faces.emplace_back();
        for (int cell = 0; cell < size * size; ++cell)
            face.push_back(shot.sampleAt(centreOf(size, cell)));
    }
    const QVector3D ceiling = ceilingOf(faces);
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const FaceView shot(size, grids[index]);
        // Near black, noise would decide the hue.
        for (int cell = 0; Sample& sample : faces[index])
            sample.rgb = shot.recovered(centreOf(size, cell++), sample.rgb, ceiling) + QVector3D(3, 3, 3);
    }
    return faces;
}

Samples turned(int size, const Samples& face, int turns)
{
    Samples result(face.size());
    for (int cell = 0; cell < size * size; ++cell)
        result[positionOf(size, turnedPlace(size, placeOf(size, cell), turns))] = face[cell];
    return result;
}

} // namespace cubewright::scan
