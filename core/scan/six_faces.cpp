#include "core/scan/six_faces.h"

#include "core/scan/piece_fit.h"

#include <algorithm>
#include <numeric>

namespace cubewright::scan {
namespace {

/// A reading is sure when it is this much cheaper than any other: about 50 times as likely.
constexpr float sureMargin = 4;

/// A fit as the real cube: out of the mirror, and held in a certain way.
struct Held {
    Held(const PieceFit& fit, const Orientation& turn)
        : isMirrored(fit.arrangement.isMirrored), rotation(turn), painting(fit.painting)
    {
        const int size = painting.size;
        for (int position = 0; position < stickerCount(size); ++position) {
            Place place = placeOf(size, position);
            if (isMirrored)
                place = {mirrorOf(place.face), place.row, size - 1 - place.column};
            positions.push_back(positionOf(size, rotation(size, place)));
            painting.colours[positions.back()] = fit.painting.colours[position];
        }
    }

    Face operator()(Face face) const { return rotation(isMirrored ? mirrorOf(face) : face); }

    bool isMirrored;
    Orientation rotation;
    Painting painting;
    /// By position in the fit.
    std::vector<int> positions;
};

/// Whether two paintings differ only in what the colours are called.
bool isRecoloured(const Painting& one, const Painting& other)
{
    std::map<Colour, Colour> names;
    return std::ranges::equal(one.colours, other.colours, [&](Colour own, Colour rival) {
        return names.try_emplace(own, rival).first->second == rival;
    });
}

std::vector<int> differencesOf(const std::vector<Colour>& one, const std::vector<Colour>& other)
{
    std::vector<int> positions;
    for (int position = 0; position < std::ssize(one); ++position) {
        if (one[position] != other[position])
            positions.push_back(position);
    }
    return positions;
}

/// The colours of a fit on the six faces as they were seen.
std::vector<Colour> coloursAsSeen(const PieceFit& fit)
{
    std::vector<Colour> colours(fit.painting.colours.size());
    for (int position = 0; const int source : sourcesOf(fit.painting.size, fit.arrangement.poses))
        colours[source] = fit.painting.colours[position++];
    return colours;
}

Samples samplesOf(int size, std::span<const SeenFace> faces)
{
    Samples samples;
    for (const SeenFace& face : faces)
        samples.insert(samples.end(), face.typical.begin(), face.typical.end());
    samples.resize(stickerCount(size));
    return samples;
}

class FaceReader {
public:
    FaceReader(const Sightings& sightings, std::span<const SeenFace> faces, const Claims& claims)
        : m_size(sightings.size()), m_area(m_size * m_size), m_faces(faces), m_inspector(m_size),
          m_model(ColourModel::learn(samplesOf(m_size, faces), m_inspector.orbits()))
    {
        gatherClues(sightings, claims);
    }

    FacesRead read()
    {
        weigh(m_model.sorted());
        m_fits = bestFits(m_inspector, m_size, m_costs, m_clues);
        // The pieces know more than the counts did, and teach the colours in turn.
        if (const std::vector<Colour> colours = coloursAsSeen(m_fits.front()); colours != m_model.sorted()) {
            m_model.fit(colours);
            weigh(colours);
            m_fits = bestFits(m_inspector, m_size, m_costs, m_clues);
        }
        const Held held(m_fits.front(), hold());
        m_result.reading = {.flaw = Reading::Flaw::None,
                            .painting = held.painting,
                            .isMirrored = held.isMirrored,
                            .isAsClaimed = m_fits.front().arrangement.isAsClaimed};
        m_isDoubtful.resize(m_costs.size());
        listShown(held);
        checkStickers(held);
        if (m_result.reading.flaw == Reading::Flaw::None)
            checkRivals(held);
        if (m_result.reading.flaw == Reading::Flaw::None && !m_inspector.isLegal(held.painting))
            m_result.reading.flaw = Reading::Flaw::Impossible;
        for (int position = 0; position < stickerCount(m_size); ++position) {
            if (m_isDoubtful[position] && m_result.reading.painting.colours[position] != unpainted)
                m_result.reading.doubtful.push_back(position);
        }
        return m_result;
    }

private:
    void gatherClues(const Sightings& sightings, const Claims& claims)
    {
        m_clues.mirrored = claims.mirrored;
        m_clues.seenCount = static_cast<int>(m_faces.size());
        // A face that looks the same when it is turned may have been turned that way.
        std::map<Side, std::vector<int>> sides;
        for (int seen = 0; seen < m_clues.seenCount; ++seen) {
            const SeenFace& face = m_faces[seen];
            for (int turns = 0; turns < 4; ++turns) {
                if (turns != 0 && (face.shots.size() == 1 || !sightings.isSymmetric(face, turns)))
                    continue;
                for (int heading = 0; heading < 4; ++heading)
                    sides[{face.id, heading}].push_back(4 * seen + (heading + turns) % 4);
            }
            for (const Shot& shot : face.shots) {
                if (shot.grid == 0 && shot.turns == 0 && claims.faces.contains(shot.source))
                    m_clues.claims[seen] = claims.faces.at(shot.source);
            }
        }
        for (const auto& [ends, weight] : sightings.seams()) {
            for (const int one : sides[ends[0]]) {
                for (const int other : sides[ends[1]])
                    m_clues.seams[one][other] = m_clues.seams[other][one] =
                        std::min(m_clues.seams[one][other] + 10 * weight, 12.0F);
            }
        }
    }

    /// Adds up what each shot says of each sticker, where the faces are thought to have these colours.
    void weigh(const std::vector<Colour>& colours)
    {
        m_costs.assign(colours.size(), {});
        m_oddness.assign(colours.size(), {});
        for (std::size_t seen = 0; seen < m_faces.size(); ++seen) {
            const std::vector<Shot>& shots = m_faces[seen].shots;
            const float best = m_faces[seen].bestWeight();
            const float total =
                std::accumulate(shots.begin(), shots.end(), 0.0F,
                                [&](float sum, const Shot& shot) { return sum + shot.weight / best; });
            for (const Shot& shot : shots) {
                const auto [costs, isOutlier] =
                    m_model.judge(shot.samples, std::span(colours).subspan(seen * m_area, m_area));
                for (int cell = 0; cell < m_area; ++cell) {
                    // What is like no colour says little. Views of one cube share their errors, hence the
                    // root.
                    const float trust =
                        (isOutlier[cell].all() ? 0.3F : 1) * shot.weight / best / std::sqrt(total);
                    for (Colour colour = 0; colour < colourCount; ++colour) {
                        m_costs[seen * m_area + cell][colour] += trust * costs[cell][colour];
                        m_oddness[seen * m_area + cell][colour] +=
                            isOutlier[cell][colour] ? shot.weight / best / total : 0;
                    }
                }
            }
        }
        for (auto& costs : m_costs) {
            const float least = std::ranges::min(costs);
            for (float& cost : costs)
                cost -= least;
        }
    }

    /// As it was said to be held; or by its centres; or with the first photo as it was taken.
    Orientation hold() const
    {
        const PieceFit& fit = m_fits.front();
        if (fit.arrangement.isAsClaimed)
            return {};
        const Held unturned(fit, {});
        if (m_size % 2 == 1)
            return heldAs(unturned.painting, likeliestScheme(unturned.painting, m_inspector.orbits()))
                .inverse();
        const auto first = std::ranges::min_element(m_faces, {}, &SeenFace::id) - m_faces.begin();
        const Shown shown = shownAs(unturned, static_cast<int>(first), {});
        return Orientation(shown.neighbours[0], shown.face).inverse();
    }

    using Shown = Reading::Shown;
    Shown shownAs(const Held& held, int seen, const Shot& shot) const
    {
        const auto [face, turns] = m_fits.front().arrangement.poses[seen];
        Shown shown{shot.source, shot.grid, held(face)};
        for (int heading = 0; heading < 4; ++heading)
            shown.neighbours[heading] =
                held(faceTowards(rotated(frameOf(face).up, face, heading + shot.turns + turns)));
        return shown;
    }

    void listShown(const Held& held)
    {
        Reading& reading = m_result.reading;
        for (int seen = 0; const SeenFace& face : m_faces) {
            for (const Shot& shot : face.shots)
                reading.shown.push_back(shownAs(held, seen, shot));
            if (face.newest && (!reading.newest || face.newest->source > reading.newest->source))
                reading.newest = shownAs(held, seen, *face.newest);
            ++seen;
        }
    }

    bool isFixedCentre(int position) const { return 2 * (position % m_area) + 1 == m_area; }

    void checkStickers(const Held& held)
    {
        Reading& reading = m_result.reading;
        const PieceFit& fit = m_fits.front();
        const std::vector<int> sources = sourcesOf(m_size, fit.arrangement.poses);
        std::vector<int> overruled;
        int logos = 0;
        for (int position = 0; position < stickerCount(m_size); ++position) {
            const int source = sources[position];
            const Colour colour = fit.painting.colours[position];
            if (source / m_area >= m_clues.seenCount) {
                reading.painting.colours[held.positions[position]] = unpainted;
                continue;
            }
            const bool isOverruled = m_costs[source][colour] > sureMargin;
            // A cube has one logo, and the other five centres say what is under it.
            if (isOverruled && isFixedCentre(position) && ++logos == 1)
                continue;
            if (isOverruled)
                overruled.push_back(position);
            const float clarity = m_faces[source / m_area].typical[source % m_area].clarity;
            const bool isOdd = m_oddness[source][colour] * clarity > 0.5F;
            m_result.spoilt[source / m_area] += isOverruled || isOdd ? 1 : 0;
            m_unclear[source / m_area] += clarity < 0.6F || m_costs[source][colour] > 0 ? 1 : 0;
        }

        // The pieces may overrule a highlight. Where they overrule more, the photos do not show one whole
        // cube, and a legal one must not be made up. A 2×2×2 has too few pieces to tell unless its order is
        // known.
        const bool fitsEasily = m_size == minSize && !reading.isAsClaimed;
        if (m_clues.seenCount < 6)
            reading.flaw = Reading::Flaw::FacesMissing;
        else if (std::ssize(overruled) > (m_size == minSize ? 1 : m_size / 2 + 1) || !m_model.hasSixColours())
            reading.flaw = Reading::Flaw::Misfit;
        for (const int position : overruled) {
            m_isDoubtful[held.positions[position]] = true;
            const auto& costs = m_costs[sources[position]];
            if (reading.flaw != Reading::Flaw::None)
                reading.painting.colours[held.positions[position]] =
                    static_cast<Colour>(std::ranges::min_element(costs) - costs.begin());
        }
        reading.suspect = held(
            fit.arrangement.poses[std::ranges::max_element(m_result.spoilt) - m_result.spoilt.begin()].face);

        // A misplaced grid puts its whole face in doubt, and nothing else may lean on that face.
        Costs trusted = m_costs;
        bool isAnyMisplaced = false;
        for (int seen = 0; seen < m_clues.seenCount; ++seen) {
            if (!isMisplaced(seen))
                continue;
            isAnyMisplaced = true;
            doubt(held(fit.arrangement.poses[seen].face));
            std::fill_n(trusted.begin() + std::ptrdiff_t{seen} * m_area, m_area, Costs::value_type());
        }
        const bool isAllInDoubt =
            (fitsEasily && isAnyMisplaced) || (reading.flaw == Reading::Flaw::Misfit && !reading.isAsClaimed);
        for (int position = 0; const float margin : marginsOf(m_inspector, fit, trusted)) {
            if (margin < sureMargin || isAllInDoubt)
                m_isDoubtful[held.positions[position]] = true;
            ++position;
        }
    }

    bool isMisplaced(int seen) const
    {
        const bool isStrict = m_size == minSize || m_result.reading.flaw == Reading::Flaw::Misfit;
        return m_result.spoilt[seen] > (isStrict ? 0 : m_size / 2) ||
               (m_size == minSize && (m_unclear[seen] > 1 || m_faces[seen].bestWeight() < 0.4F));
    }

    void doubt(Face face)
    {
        for (const int position : positionsOn(m_size, face))
            m_isDoubtful[position] = true;
    }

    void checkRivals(const Held& held)
    {
        const std::vector<Colour> asSeen = coloursAsSeen(m_fits.front());
        for (const PieceFit& rival : std::span(m_fits).subspan(1)) {
            if (rival.cost >= m_fits.front().cost + sureMargin)
                break;
            std::vector<int> nearest(m_costs.size());
            for (const Orientation& rotation : Orientation::all()) {
                const Painting other = Held(rival, rotation).painting;
                const std::vector<int> differences =
                    isRecoloured(held.painting, other) ? std::vector<int>()
                                                       : differencesOf(held.painting.colours, other.colours);
                if (differences.size() < nearest.size())
                    nearest = differences;
            }
            // A rival that differs by more than its colours puts the faces together in another way.
            const bool isRearranged = nearest.size() > differencesOf(asSeen, coloursAsSeen(rival)).size();
            for (const int position : nearest) {
                m_isDoubtful[position] = true;
                if (isRearranged)
                    doubt(faceOf(m_size, position));
            }
            if (isRearranged) {
                m_result.reading.flaw = Reading::Flaw::SeveralFit;
                m_result.reading.suspect = faceOf(m_size, nearest.front());
            }
        }
    }

    int m_size;
    int m_area;
    std::span<const SeenFace> m_faces;
    Inspector m_inspector;
    ColourModel m_model;
    Clues m_clues;
    /// These two go by position among the faces as they were seen.
    Costs m_costs;
    /// For each colour, the share of shots in which the sticker is like no other of that colour.
    Costs m_oddness;
    std::vector<PieceFit> m_fits;
    /// By seen face, how many stickers the pieces had to help with.
    std::array<int, 6> m_unclear{};
    std::vector<bool> m_isDoubtful;
    FacesRead m_result;
};

} // namespace

FacesRead readFaces(const Sightings& sightings, std::span<const SeenFace> faces, const Claims& claims)
{
    Q_ASSERT(!faces.empty());
    return FaceReader(sightings, faces.first(std::min(faces.size(), allFaces.size())), claims).read();
}

} // namespace cubewright::scan
