#include "core/scan/colour_model.h"

#include "core/scan/assignment.h"

#include <algorithm>
#include <cmath>
#include <numeric>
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

/// Of the samples that were seen.
QVector3D meanOf(std::span<const Sample> samples)
{
    QVector3D sum(1, 1, 1);
    float count = 0.01F;
    for (const Sample& sample : samples) {
        sum += sample.clarity > 0 ? sample.rgb : QVector3D();
        count += sample.clarity > 0 ? 1 : 0;
    }
    return sum / count;
}

bool isSeen(const Sample& sample)
{
    return sample.clarity > 0;
}

QVector3D factorsOf(QVector3D gain)
{
    return {std::exp(gain.x()), std::exp(gain.y()), std::exp(gain.z())};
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
    // The six colours are equally common, so their mean shows the colour of the light. That of a part of the
    // cube shows little more than its strength.
    const QVector3D usual =
        std::accumulate(usualColours.begin(), usualColours.end(), QVector3D()) / colourCount;
    const QVector3D mean = meanOf(m_samples);
    const auto seen =
        static_cast<float>(std::ranges::count_if(m_samples, isSeen)) / static_cast<float>(m_samples.size());
    const QVector3D grey = QVector3D(1, 1, 1) * (usual.length() / mean.length());
    m_balance = grey + std::max(2 * seen - 1, 0.0F) * (usual / mean - grey);
    for (Colour colour = 0; colour < colourCount; ++colour)
        m_clusters[colour] = {lookOf(usualColours[colour]), {{{10, 0, 0}, {0, 10, 0}, {0, 0, 1.5F}}}};
}

ColourModel ColourModel::learn(const Samples& samples, std::span<const Orbit> orbits)
{
    std::vector<ColourModel> starts(std::ranges::all_of(samples, isSeen) ? 3 : 1, ColourModel(samples));
    if (starts.size() > 1) {
        // A second start has each face balanced by itself, which suits a mixed cube in changing light.
        for (int face = 0; face < 6; ++face) {
            const QVector3D ratio = meanOf(samples) / meanOf(starts[1].faceAt(face));
            starts[1].m_gains[face] =
                0.7F * QVector3D(std::log(ratio.x()), std::log(ratio.y()), std::log(ratio.z()));
        }
        // A third takes the six most different samples, which suits a cube with unusual colours.
        std::vector<float> gaps(samples.size(), std::numeric_limits<float>::max());
        for (Colour colour = 0; colour < colourCount; ++colour) {
            ColourModel& model = starts[2];
            model.m_clusters[colour].mean =
                model.lookAt(static_cast<int>(std::ranges::max_element(gaps) - gaps.begin()));
            for (int position = 0; position < std::ssize(gaps); ++position)
                gaps[position] = std::min(gaps[position], model.deviation(model.lookAt(position), colour));
        }
    }

    std::vector<float> totals;
    for (ColourModel& model : starts)
        totals.push_back(model.settle(orbits));
    ColourModel& best = starts[std::ranges::min_element(totals) - totals.begin()];
    best.name();
    best.m_sorted = sortedEvenly(best.costs(), orbits);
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
        total += m_samples[position].clarity * cost(lookAt(position), colours[position]);
    for (const QVector3D gain : m_gains)
        total += costOfGain(gain);
    return total;
}

void ColourModel::name()
{
    // Brightness counts, since cameras show a fluorescent orange as a brighter red. With those two exchanged,
    // the cube would pass for its mirror image.
    const auto clusters = m_clusters;
    const std::vector<int> named = cheapestAssignment(colourCount, [&](int colour, int cluster) {
        return ((lookOf(usualColours[colour]) - clusters[cluster].mean) * QVector3D(1, 1, 0.5F))
            .lengthSquared();
    });
    std::ranges::transform(named, m_clusters.begin(), [&](int cluster) { return clusters[cluster]; });
}

std::span<const Sample> ColourModel::faceAt(int face) const
{
    const std::size_t area = m_samples.size() / 6;
    return std::span(m_samples).subspan(face * area, area);
}

QVector3D ColourModel::lookAt(int position) const
{
    return lookIn(m_samples[position], factorsOf(m_gains[position / (std::ssize(m_samples) / 6)]));
}

QVector3D ColourModel::lookIn(const Sample& sample, QVector3D factors) const
{
    return isSeen(sample) ? lookOf(sample.rgb * m_balance * factors) : QVector3D();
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
        const QVector3D seen = lookAt(position);
        for (Colour colour = 0; colour < colourCount; ++colour)
            result[position][colour] = m_samples[position].clarity * cost(seen, colour);
    }
    return result;
}

ColourModel::Judgement ColourModel::judge(const Samples& face, std::span<const Colour> colours) const
{
    constexpr float outlying = 30;
    // Among the four stickers of a 2×2×2's colour, a stray widens the scatter enough to hide in it.
    const float farthest = std::ssize(m_samples) == stickerCount(minSize) ? 0.15F : 1;
    const QVector3D factors = factorsOf(lightOn(face, colours, lightOn(face, colours, {})));
    Judgement judgement;
    for (const Sample& sample : face) {
        const QVector3D seen = lookIn(sample, factors);
        auto& costs = judgement.costs.emplace_back();
        auto& isOutlier = judgement.isOutlier.emplace_back();
        for (Colour colour = 0; colour < colourCount; ++colour) {
            costs[colour] = cost(seen, colour);
            const QVector3D offset = seen - m_clusters[colour].mean;
            isOutlier[colour] =
                deviation(seen, colour) > outlying || std::hypot(offset.x(), offset.y()) > farthest;
        }
        const float least = std::ranges::min(costs);
        for (float& each : costs)
            each = sample.clarity * (each - least);
    }
    return judgement;
}

bool ColourModel::hasSixColours() const
{
    // Each face has a light of its own, which could make two colours of one. It is left out here.
    std::array<QVector3D, colourCount> sums;
    for (std::size_t position = 0; position < m_samples.size(); ++position)
        sums[m_sorted[position]] +=
            lookIn(m_samples[position], {1, 1, 1}) * 6 / static_cast<float>(m_samples.size());
    for (Colour one = 0; one < colourCount; ++one) {
        for (Colour other = 0; other < one; ++other) {
            if (((sums[one] - sums[other]) * QVector3D(1, 1, 0.1F)).length() < 0.06F)
                return false;
        }
    }
    return true;
}

void ColourModel::fit(std::span<const Colour> colours)
{
    const std::size_t area = colours.size() / 6;
    fitColours(colours);
    for (int face = 0; face < 6; ++face)
        m_gains[face] = lightOn(faceAt(face), colours.subspan(face * area, area), m_gains[face]);
    fitColours(colours);
}

void ColourModel::fitColours(std::span<const Colour> colours)
{
    for (Colour colour = 0; colour < colourCount; ++colour) {
        std::vector<QVector3D> looks;
        for (int position = 0; position < std::ssize(colours); ++position) {
            if (colours[position] == colour && isSeen(m_samples[position]))
                looks.push_back(lookAt(position));
        }
        if (looks.size() < 3)
            continue;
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

QVector3D ColourModel::lightOn(std::span<const Sample> face, std::span<const Colour> colours,
                               QVector3D gain) const
{
    const auto total = [&] {
        const QVector3D factors = factorsOf(gain);
        float sum = costOfGain(gain);
        for (std::size_t cell = 0; cell < face.size(); ++cell)
            sum += face[cell].clarity * cost(lookIn(face[cell], factors), colours[cell]);
        return sum;
    };
    float least = total();
    for (const float stride : {0.16F, 0.08F, 0.04F, 0.02F}) {
        for (const QVector3D direction :
             {QVector3D(1, 1, 1), QVector3D(0.5F, 0, -0.5F), QVector3D(-0.25F, 0.5F, -0.25F)}) {
            for (const float step : {stride, -stride}) {
                gain += step * direction;
                if (const float tried = total(); tried < least)
                    least = tried;
                else
                    gain -= step * direction;
            }
        }
    }
    return gain;
}

} // namespace cubewright::scan
