#include "core/scan/face_choice.h"

#include <algorithm>
#include <numeric>

namespace cubewright::scan {
namespace {

constexpr std::size_t six = allFaces.size();

/// The faces whose fixed centre no weightier face has, and then the others.
std::pair<std::vector<SeenFace>, std::vector<SeenFace>> splitByCentre(const Sightings& sightings)
{
    std::vector<SeenFace> firsts;
    std::vector<SeenFace> repeats;
    for (const SeenFace& face : sightings.faces()) {
        const bool isRepeat = std::ranges::any_of(
            firsts, [&](const SeenFace& first) { return sightings.shareCentre(first, face); });
        (isRepeat ? repeats : firsts).push_back(face);
    }
    return {firsts, repeats};
}

int faultsOf(const FacesRead& read)
{
    return std::accumulate(read.spoilt.begin(), read.spoilt.end(),
                           read.reading.flaw == Reading::Flaw::Misfit ? 1000 : 0);
}

/// Reads the six likeliest faces, and lets others take the place of those that fit badly.
FacesRead bestSixOf(const Sightings& sightings, const Claims& claims)
{
    constexpr int mostExchanges = 3;
    auto [faces, repeats] = splitByCentre(sightings);
    faces.insert(faces.end(), repeats.begin(), repeats.end());
    FacesRead last = readFaces(sightings, faces, claims);
    FacesRead best = last;
    for (int exchange = 0; exchange < mostExchanges && faces.size() > six && faultsOf(best) > 0; ++exchange) {
        const int worst =
            std::ranges::max({5, 4, 3, 2, 1, 0}, {}, [&](int seen) { return last.spoilt[seen]; });
        const auto alike = std::find_if(faces.begin() + six, faces.end(), [&](const SeenFace& face) {
            return sightings.shareCentre(face, faces[worst]);
        });
        if (alike != faces.end())
            std::rotate(faces.begin() + six, alike, alike + 1);
        faces.erase(faces.begin() + worst);
        last = readFaces(sightings, faces, claims);
        if (faultsOf(last) < faultsOf(best))
            best = last;
    }
    return best;
}

/// Counts the photos of faces that were set aside for their centres as showing that centre again.
void addRepeats(const Sightings& sightings, const std::vector<SeenFace>& firsts,
                const std::vector<SeenFace>& repeats, Reading& reading)
{
    for (const SeenFace& repeat : repeats) {
        const Shot& first = std::ranges::find_if(firsts, [&](const SeenFace& face) {
                                return sightings.shareCentre(face, repeat);
                            })->shots[0];
        Reading::Shown shown = *std::ranges::find_if(reading.shown, [&](const Reading::Shown& other) {
            return other.source == first.source && other.grid == first.grid;
        });
        for (const Shot& shot : repeat.shots) {
            std::tie(shown.source, shown.grid) = std::pair(shot.source, shot.grid);
            reading.shown.push_back(shown);
        }
    }
}

} // namespace

Reading readSightings(const Sightings& sightings, const Claims& claims)
{
    if (sightings.faces().empty())
        return {.painting = Painting::blank(sightings.size())};

    // Two faces of a cube can look alike, so faces are first joined only as far as need be.
    Sightings joined = sightings;
    const float limit = sightings.size() == minSize ? Sightings::sameLook : Sightings::similarLook;
    joined.merge(limit, six);
    std::optional<FacesRead> whole;
    if (joined.faces().size() >= six)
        whole = bestSixOf(joined, claims);
    if (whole && faultsOf(*whole) == 0)
        return whole->reading;

    joined.merge(limit);
    const auto [firsts, repeats] = splitByCentre(joined);
    const bool isTolerable =
        whole && whole->reading.flaw != Reading::Flaw::Misfit && sightings.size() > minSize;
    if (whole && (isTolerable || firsts.size() >= six))
        return whole->reading;
    if (Sightings twins = joined;
        sightings.size() == minSize && firsts.size() == six - 1 && twins.splitTwins()) {
        if (const FacesRead read = bestSixOf(twins, claims); faultsOf(read) == 0)
            return read.reading;
    }
    Reading part = readFaces(joined, firsts, claims).reading;
    addRepeats(joined, firsts, repeats, part);
    return part;
}

} // namespace cubewright::scan
