#include "core/scan/film_scan.h"

#include "core/scan/face_choice.h"

#include <algorithm>

namespace cubewright {

using namespace scan;

namespace {

/// Frames this near to one another count as one moment.
constexpr int momentFrames = 3;
constexpr float leastQuality = 0.5F;
constexpr float leastSharpness = 0.5F;
/// A face counts once it has been seen about as well as in two perfect frames.
constexpr float leastWeight = 1.6F;

} // namespace

FilmScan::FilmScan(const ScanOptions& options) : m_options(options)
{
    for (int size = 0; size <= maxScanSize; ++size)
        m_sightings.emplace_back(size);
}

int FilmScan::likeliestSize() const
{
    const auto winner = std::ranges::max_element(m_votes);
    return m_options.size.value_or(*winner > 0 ? static_cast<int>(winner - m_votes.begin()) : 3);
}

Result<FilmScan::Glance> FilmScan::add(const QImage& frame)
{
    const Result<GridsBySize> found = findGrids(frame);
    if (!found)
        return failure(found.error());
    ++m_frames;
    const auto best = std::ranges::max_element(*found, {}, &Grids::score);
    if (best->faces.empty())
        return Glance();
    // Fingers leave a smaller cube to be seen, and seldom a larger one.
    const auto bestSize = static_cast<int>(best - found->begin());
    const Glance glance = glanceAt(frame, bestSize, best->faces);
    for (const Grid& grid : glance.used)
        m_votes[bestSize] += std::pow(grid.quality, 4) * bestSize * bestSize;

    const int size = likeliestSize();
    const Grids& likeliest = (*found)[size];
    const Glance chosen = size == bestSize                    ? glance
                          : likeliest.score > best->score / 2 ? glanceAt(frame, size, likeliest.faces)
                                                              : Glance();
    m_usedFrames += chosen.used.empty() ? 0 : 1;
    return chosen;
}

FilmScan::Glance FilmScan::glanceAt(const QImage& frame, int size, const std::vector<Grid>& grids)
{
    Glance glance{.size = size};
    std::vector<Shot> shots;
    for (int index = 0; index < std::ssize(grids); ++index) {
        const Grid& grid = grids[index];
        if (grid.sharpness < leastSharpness || grid.quality < leastQuality) {
            // Below this it is hardly a face at all.
            if (grid.quality > leastQuality / 2) {
                glance.passedOver.push_back(grid);
                glance.hitch =
                    grid.sharpness < leastSharpness ? Glance::Hitch::Blurred : Glance::Hitch::Covered;
            }
            continue;
        }
        glance.used.push_back(grid);
        shots.push_back({samplesUnder(size, {{&frame, &grid}})[0], m_frames / momentFrames, index,
                         weightOf(grids, index) * grid.quality * std::min(grid.sharpness / 0.7F, 1.0F)});
        // Another frame will show what a finger hides in this one.
        for (std::size_t cell = 0; Sample& sample : shots.back().samples)
            sample.clarity *= grid.rimless[cell++] ? 0.3F : 1;
    }
    if (shots.empty())
        return glance;
    glance.hitch = Glance::Hitch::None;
    Sightings& sightings = m_sightings[size];
    sightings.fade();
    sightings.add(std::move(shots), grids);
    sightings.merge(Sightings::sameLook);
    return glance;
}

Reading FilmScan::read() const
{
    const int size = likeliestSize();
    Sightings sightings = m_sightings[size];
    sightings.dropLighterThan(leastWeight);
    Reading reading = readSightings(sightings, {.mirrored = m_options.mirrored});

    if (m_options.size || reading.flaw != Reading::Flaw::None)
        return reading;
    // Part of a larger cube can fit as a smaller one: always if it is solved, and as a 2×2×2 by chance. Its
    // faces then have no proper rim.
    const auto rival = std::max_element(m_votes.begin() + size + 1, m_votes.end());
    const auto rimmed = std::ranges::count_if(sightings.faces(),
                                              [](const SeenFace& face) { return face.bestWeight() > 0.6F; });
    if (rival != m_votes.end() && (*rival > m_votes[size] / 4 || (size == minSize && rimmed < 5)))
        reading.doubtSize(static_cast<int>(rival - m_votes.begin()));
    return reading;
}

} // namespace cubewright
