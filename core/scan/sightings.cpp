#include "core/scan/sightings.h"

#include <algorithm>
#include <map>
#include <set>

namespace cubewright::scan {
namespace {

constexpr std::size_t mostViews = 12;
constexpr std::size_t mostFaces = 24;
constexpr float mostWeight = 30;

/// 0 for two looks of one sticker in about the same light, rising to 1 for two colours.
float unlikenessOf(QVector3D one, QVector3D other)
{
    return std::clamp((std::hypot(one.x() - other.x(), one.y() - other.y()) - 0.08F) / 0.16F, 0.0F, 1.0F);
}

Samples typicalOf(const std::vector<Shot>& shots)
{
    Samples typical;
    std::vector<QVector3D> looks(shots.size());
    for (std::size_t cell = 0; cell < shots[0].samples.size(); ++cell) {
        std::ranges::transform(shots, looks.begin(),
                               [&](const Shot& shot) { return lookOf(shot.samples[cell].rgb); });
        std::pair best{-1.0F, Sample()};
        for (std::size_t index = 0; index < shots.size(); ++index) {
            float support = 0;
            for (std::size_t other = 0; other < shots.size(); ++other) {
                support += shots[other].weight * shots[other].samples[cell].clarity *
                           (1 - unlikenessOf(looks[index], looks[other])) * (other == index ? 1.2F : 1);
            }
            if (support > best.first)
                best = {support, shots[index].samples[cell]};
        }
        typical.push_back(best.second);
    }
    return typical;
}

} // namespace

float weightOf(const std::vector<Grid>& grids, int index)
{
    const auto areaOf = [](const Grid& grid) {
        const QPointF one = grid.outline[2] - grid.outline[0];
        const QPointF other = grid.outline[3] - grid.outline[1];
        return static_cast<float>(one.x() * other.y() - one.y() * other.x());
    };
    const float share = areaOf(grids[index]) / areaOf(std::ranges::max(grids, {}, areaOf));
    return std::max(grids[index].quality * std::min(0.4F + share, 1.0F), 0.01F);
}

void Sightings::add(std::vector<Shot> shots, const std::vector<Grid>& grids)
{
    for (std::size_t one = 0; one < shots.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const auto side = [&](std::size_t of, std::size_t towards) {
                return Side{
                    m_nextId + static_cast<int>(of),
                    headingOn(grids[shots[of].grid].face, frameOf(grids[shots[towards].grid].face).normal)};
            };
            if (axisOf(grids[shots[one].grid].face) != axisOf(grids[shots[other].grid].face))
                addSeam(
                    {{side(one, other), side(other, one)}, std::min(shots[one].weight, shots[other].weight)});
        }
    }
    for (const Shot& shot : shots)
        m_faces.push_back({m_nextId++,
                           {shot},
                           shot.samples,
                           shot.weight,
                           shot.grid == 0 ? std::optional(shot) : std::nullopt});
    sort();
}

void Sightings::addSeam(Seam seam)
{
    std::ranges::sort(seam.sides);
    if (const auto known = std::ranges::find(m_seams, seam.sides, &Seam::sides); known != m_seams.end())
        known->weight += seam.weight;
    else
        m_seams.push_back(seam);
}

void Sightings::sort()
{
    std::ranges::sort(m_faces, {}, [](const SeenFace& face) { return std::pair(-face.weight, face.id); });
}

float Sightings::differenceOf(const Samples& one, const Samples& other) const
{
    float sum = 0;
    float count = 0;
    for (std::size_t cell = 0; cell < one.size(); ++cell) {
        // A fixed centre names its face.
        const float weight = std::min(one[cell].clarity, other[cell].clarity) *
                             (2 * cell + 1 == one.size() ? static_cast<float>(m_size) : 1);
        sum += weight * unlikenessOf(lookOf(one[cell].rgb), lookOf(other[cell].rgb));
        count += weight;
    }
    return sum / count;
}

Sightings::Match Sightings::matchOf(const SeenFace& one, const SeenFace& other) const
{
    Match best;
    for (int turns = 0; turns < 4; ++turns) {
        if (const float difference = differenceOf(one.typical, turned(m_size, other.typical, turns));
            difference < best.difference)
            best = {difference, turns};
    }
    return best;
}

bool Sightings::isSymmetric(const SeenFace& face, int turns) const
{
    return differenceOf(face.typical, turned(m_size, face.typical, turns)) < sameLook;
}

void Sightings::merge(float limit, std::size_t fewest)
{
    std::map<std::pair<int, int>, Match> known;
    while (m_faces.size() > fewest) {
        Match best{limit};
        auto kept = m_faces.end();
        auto gone = m_faces.end();
        for (auto one = m_faces.begin(); one != m_faces.end(); ++one) {
            for (auto other = one + 1; other != m_faces.end(); ++other) {
                const auto [entry, isNew] = known.try_emplace({one->id, other->id});
                if (isNew)
                    entry->second = matchOf(*one, *other);
                if (entry->second.difference < best.difference)
                    std::tie(best, kept, gone) = std::tuple(entry->second, one, other);
            }
        }
        if (kept == m_faces.end())
            break;
        join(*kept, *gone, best.turns);
        std::erase_if(known, [&](const auto& entry) {
            return entry.first.first == kept->id || entry.first.second == kept->id;
        });
        m_faces.erase(gone);
    }
    sort();
}

void Sightings::join(SeenFace& kept, SeenFace& gone, int turns)
{
    for (Shot& shot : gone.shots) {
        shot.samples = turned(m_size, shot.samples, turns);
        shot.turns = (shot.turns + turns) % 4;
        // Views of one moment share their glare and their fingers, so the best stands for them all.
        auto rival =
            std::ranges::find_if(kept.shots, [&](const Shot& other) { return other.source == shot.source; });
        if (rival == kept.shots.end() && kept.shots.size() == mostViews)
            rival = std::ranges::min_element(kept.shots, {}, &Shot::weight);
        if (rival == kept.shots.end())
            kept.shots.push_back(shot);
        else if (shot.weight > rival->weight)
            *rival = shot;
    }
    if (gone.newest && (!kept.newest || gone.newest->source >= kept.newest->source)) {
        kept.newest = gone.newest;
        kept.newest->turns = (kept.newest->turns + turns) % 4;
    }
    kept.typical = typicalOf(kept.shots);
    // A poor shot does not outweigh a good one by being held longer.
    kept.weight =
        std::min(kept.weight + gone.weight, std::max(mostWeight * std::pow(kept.bestWeight(), 3.0F), 2.0F));
    for (Seam seam : std::exchange(m_seams, {})) {
        for (Side& side : seam.sides)
            side = side.id == gone.id ? Side{kept.id, (side.heading + turns) % 4} : side;
        addSeam(seam);
    }
}

void Sightings::dropLighterThan(float weight)
{
    std::erase_if(m_faces, [&](const SeenFace& face) { return face.weight < weight; });
}

bool Sightings::shareCentre(const SeenFace& one, const SeenFace& other) const
{
    const Sample own = one.typical[one.typical.size() / 2];
    const Sample rival = other.typical[other.typical.size() / 2];
    return m_size % 2 == 1 && unlikenessOf(lookOf(own.rgb), lookOf(rival.rgb)) < 0.25F;
}

void Sightings::fade()
{
    constexpr float kept = 0.999F;
    for (SeenFace& face : m_faces) {
        face.weight *= kept;
        for (Shot& shot : face.shots)
            shot.weight *= kept;
    }
    // A face that has just come into view is light too, so the newest are spared.
    while (m_faces.size() > mostFaces) {
        const auto least = std::ranges::min_element(m_faces, {}, [&](const SeenFace& face) {
            return std::pair(face.id > m_nextId - 8, face.weight);
        });
        std::erase_if(m_seams, [&](const Seam& seam) {
            return std::ranges::contains(seam.sides, least->id, &Side::id);
        });
        m_faces.erase(least);
    }
}

bool Sightings::splitTwins()
{
    for (const SeenFace& face : m_faces) {
        std::map<int, std::set<int>> neighbours;
        std::set<int> all;
        for (const Seam& seam : m_seams) {
            for (int end = 0; end < 2 && seam.weight > 1; ++end) {
                if (seam.sides[end].id == face.id) {
                    neighbours[seam.sides[end].heading].insert(seam.sides[1 - end].id);
                    all.insert(seam.sides[1 - end].id);
                }
            }
        }
        const bool isCrowded = !isSymmetric(face, 2) && std::ranges::any_of(neighbours, [](const auto& side) {
            return side.second.size() > 1;
        });
        if (isCrowded || all.contains(face.id)) {
            m_faces.push_back(SeenFace(face));
            sort();
            return true;
        }
    }
    return false;
}

} // namespace cubewright::scan
