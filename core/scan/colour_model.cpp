#include "core/scan/colour_model.h"

#include "core/scan/assignment.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cubewright::scan {
namespace {

/// White, red, green, yellow, orange and blue as cameras tend to show them. Only a first guess.
constexpr std::array<QVector3D, colourCount> usualColours{
    {{210, 210, 210}, {185, 35, 45}, {35, 160, 85}, {205, 200, 70}, {225, 110, 50}, {30, 80, 190}}};

/// The least scatter that is believed of nine samples of a colour: along its line, across it, and in
/// brightness.
constexpr QVector3D leastScatter(0.035F, 0.022F, 0.16F);

/// How far the light's tint, and its strength, are expected to differ between photos.
constexpr float tintScatter = 0.07F;
constexpr float exposureScatter = 0.35F;

/// Two coordinates that shading leaves alone, and the logarithm of the brightness.
QVector3D look(QVector3D rgb)
{
    const QVector3D unit = rgb.normalized();
    return {(unit.x() - unit.y()) / std::sqrt(2.0F), (unit.x() + unit.y() - 2 * unit.z()) / std::sqrt(6.0F),
            std::log(std::max({rgb.x(), rgb.y(), rgb.z()}))};
}

QVector3D meanOf(std::span<const QVector3D> vectors)
{
    QVector3D sum;
    for (const QVector3D vector : vectors)
        sum += vector;
    return sum / static_cast<float>(vectors.size());
}

float costOfGain(QVector3D gain)
{
    const float exposure = (gain.x() + gain.y() + gain.z()) / 3;
    const QVector3D tint = gain - QVector3D(exposure, exposure, exposure);
    return (tint.lengthSquared() / (tintScatter * tintScatter) +
            exposure * exposure / (exposureScatter * exposureScatter)) /
           2;
}

std::vector<Colour> sortedEvenly(const Costs& costs, std::span<const Orbit> orbits)
{
    std::vector<Colour> colours(costs.size());
    for (const Orbit& orbit : orbits) {
        const std::vector<int> positions = orbit.positions();
        const std::vector<int> places =
            cheapestAssignment(static_cast<int>(positions.size()), [&](int sticker, int place) {
                return costs[positions[sticker]][place % colourCount];
            });
        for (std::size_t index = 0; index < positions.size(); ++index)
            colours[positions[index]] = static_cast<Colour>(places[index] % colourCount);
    }
    return colours;
}

} // namespace

ColourModel::ColourModel(const Samples& samples) : m_samples(samples)
{
    // Near black, noise would decide the hue.
    for (QVector3D& sample : m_samples)
        sample += QVector3D(3, 3, 3);
    // The six colours are equally common, so their mean shows the colour of the light.
    m_balance = meanOf(usualColours) / meanOf(m_samples);
    for (Colour colour = 0; colour < colourCount; ++colour)
        m_clusters[colour] = {look(usualColours[colour]), {{{10, 0, 0}, {0, 10, 0}, {0, 0, 1.5F}}}};
}

ColourModel ColourModel::learn(const Samples& samples, std::span<const Orbit> orbits)
{
    std::vector<ColourModel> starts(3, ColourModel(samples));
    // A second start has each photo balanced by itself, which suits a mixed cube in changing light.
    const std::size_t area = samples.size() / 6;
    for (std::size_t photo = 0; photo < 6; ++photo) {
        const QVector3D ratio =
            meanOf(starts[1].m_samples) / meanOf(std::span(starts[1].m_samples).subspan(photo * area, area));
        starts[1].m_gains[photo] =
            0.7F * QVector3D(std::log(ratio.x()), std::log(ratio.y()), std::log(ratio.z()));
    }
    // A third takes the six most different samples, which suits a cube with unusual colours.
    std::vector<float> gaps(samples.size(), std::numeric_limits<float>::max());
    for (Colour colour = 0; colour < colourCount; ++colour) {
        ColourModel& model = starts[2];
        model.m_clusters[colour].mean =
            model.lookOf(static_cast<int>(std::ranges::max_element(gaps) - gaps.begin()));
        for (int position = 0; position < std::ssize(gaps); ++position)
            gaps[position] = std::min(gaps[position], model.deviation(model.lookOf(position), colour));
    }

    std::vector<float> totals;
    for (ColourModel& model : starts)
        totals.push_back(model.settle(orbits));
    ColourModel& best = starts[std::ranges::min_element(totals) - totals.begin()];
    best.name();
    return best;
}

float ColourModel::settle(std::span<const Orbit> orbits)
{
    constexpr int mostRounds = 8;
    std::vector<Colour> colours;
    for (int round = 0; round < mostRounds; ++round) {
        if (std::exchange(colours, sortedEvenly(costs(), orbits)) == colours && round > 2)
            break;
        fit(colours);
    }
    float total = 0;
    for (int position = 0; position < std::ssize(colours); ++position)
        total += cost(lookOf(position), colours[position]);
    for (const QVector3D gain : m_gains)
        total += costOfGain(gain);
    return total;
}

void ColourModel::name()
{
    const auto clusters = m_clusters;
    const std::vector<int> named = cheapestAssignment(colourCount, [&](int colour, int cluster) {
        return ((look(usualColours[colour]) - clusters[cluster].mean) * QVector3D(1, 1, 0.15F))
            .lengthSquared();
    });
    std::ranges::transform(named, m_clusters.begin(), [&](int cluster) { return clusters[cluster]; });
}

QVector3D ColourModel::lookOf(int position) const
{
    const QVector3D gain = m_gains[position / (std::ssize(m_samples) / 6)];
    return look(m_samples[position] * m_balance *
                QVector3D(std::exp(gain.x()), std::exp(gain.y()), std::exp(gain.z())));
}

float ColourModel::deviation(QVector3D look, Colour colour) const
{
    const auto& [mean, axes, logVolume] = m_clusters[colour];
    const QVector3D offset = look - mean;
    return QVector3D(QVector3D::dotProduct(offset, axes[0]), QVector3D::dotProduct(offset, axes[1]),
                     QVector3D::dotProduct(offset, axes[2]))
        .lengthSquared();
}

float ColourModel::cost(QVector3D look, Colour colour) const
{
    // Student's distribution: its long tails keep one spoilt sticker from dragging others with it.
    constexpr float freedom = 6;
    return (freedom + 3) / 2 * std::log1p(deviation(look, colour) / freedom) + m_clusters[colour].logVolume;
}

Costs ColourModel::costs() const
{
    Costs result(m_samples.size());
    for (int position = 0; position < std::ssize(result); ++position) {
        const QVector3D seen = lookOf(position);
        for (Colour colour = 0; colour < colourCount; ++colour)
            result[position][colour] = cost(seen, colour);
    }
    return result;
}

bool ColourModel::isOutlier(int position, Colour colour) const
{
    return deviation(lookOf(position), colour) > 30;
}

void ColourModel::fit(std::span<const Colour> colours)
{
    fitColours(colours);
    for (int photo = 0; photo < 6; ++photo)
        fitLight(photo, colours);
    fitColours(colours);
}

void ColourModel::fitColours(std::span<const Colour> colours)
{
    for (Colour colour = 0; colour < colourCount; ++colour) {
        std::vector<QVector3D> looks;
        for (int position = 0; position < std::ssize(colours); ++position) {
            if (colours[position] == colour)
                looks.push_back(lookOf(position));
        }
        Cluster& cluster = m_clusters[colour];
        for (int axis = 0; axis < 3; ++axis) {
            std::ranges::sort(looks, {}, [axis](QVector3D seen) { return seen[axis]; });
            cluster.mean[axis] = (looks[looks.size() / 2][axis] + looks[(looks.size() - 1) / 2][axis]) / 2;
        }
        // Red and orange are told apart across the line along which each is scattered, so find that line.
        float cosines = 0;
        float sines = 0;
        const auto addDirection = [&](QVector3D offset, float weight) {
            const float doubled = 2 * std::atan2(offset.y(), offset.x());
            cosines += weight * std::hypot(offset.x(), offset.y()) * std::cos(doubled);
            sines += weight * std::hypot(offset.x(), offset.y()) * std::sin(doubled);
        };
        // Glare moves a colour towards white, which decides when there are few samples.
        addDirection(cluster.mean, 0.2F);
        for (const QVector3D seen : looks)
            addDirection(seen - cluster.mean, 1);
        const float angle = std::atan2(sines, cosines) / 2;
        cluster.axes = {
            {{std::cos(angle), std::sin(angle), 0}, {-std::sin(angle), std::cos(angle), 0}, {0, 0, 1}}};
        cluster.logVolume = 0;
        for (int axis = 0; axis < 3; ++axis) {
            float absolute = 0;
            for (const QVector3D seen : looks)
                absolute += std::abs(QVector3D::dotProduct(seen - cluster.mean, cluster.axes[axis]));
            const auto count = static_cast<float>(looks.size());
            const float scatter = std::hypot(absolute / count, leastScatter[axis] * std::sqrt(9 / count));
            cluster.axes[axis] /= scatter;
            cluster.logVolume += std::log(scatter);
        }
    }
}

void ColourModel::fitLight(int photo, std::span<const Colour> colours)
{
    const int area = static_cast<int>(colours.size()) / 6;
    const auto total = [&] {
        float sum = costOfGain(m_gains[photo]);
        for (int position = photo * area; position < (photo + 1) * area; ++position)
            sum += cost(lookOf(position), colours[position]);
        return sum;
    };
    float least = total();
    for (const float stride : {0.16F, 0.08F, 0.04F, 0.02F}) {
        for (const QVector3D direction :
             {QVector3D(1, 1, 1), QVector3D(0.5F, 0, -0.5F), QVector3D(-0.25F, 0.5F, -0.25F)}) {
            for (const float step : {stride, -stride}) {
                m_gains[photo] += step * direction;
                if (const float tried = total(); tried < least)
                    least = tried;
                else
                    m_gains[photo] -= step * direction;
            }
        }
    }
}

} // namespace cubewright::scan
