#include "core/puzzle/families/piece_entry.h"

#include "core/puzzle/families/findings.h"
#include "core/puzzle/families/solids.h"

#include <map>
#include <set>

namespace cubewright {

std::vector<EntryRules::Swatch> facetSwatches(const PuzzleShape& shape)
{
    std::vector<EntryRules::Swatch> swatches;
    char spare = 'A';
    for (const Facet& facet : shape.facets) {
        while (std::ranges::contains(shape.facets, QString(QLatin1Char(spare)), &Facet::name))
            ++spare;
        swatches.push_back({facet.colour, facet.name.size() == 1 ? facet.name[0].toLatin1() : spare++,
                            nameOfColour(facet.colour)});
    }
    return swatches;
}

Colours PieceEntry::coloursOf(const PuzzleState& state) const
{
    Colours colours(m_shape.stickerCount());
    for (int position = 0; position < m_shape.stickerCount(); ++position)
        colours[position] = static_cast<std::uint8_t>(m_shape.facetOf(state.stickerAt(position)));
    return colours;
}

const StabiliserChain& PieceEntry::chain() const
{
    std::call_once(m_built, [this] {
        const Colours solved = coloursOf(m_shape.solved());
        // Pieces whose colours tell most come first, and corners before edges.
        std::map<std::tuple<std::size_t, std::ptrdiff_t, int>, std::vector<int>> orbits;
        for (int piece = 0; piece < m_shape.pieceCount(); ++piece)
            orbits[{waysHome(piece, solved).count(), -std::ssize(m_shape.stickersOf(piece)),
                    m_shape.placesOf(piece, PoseSet().set()).front()}]
                .push_back(piece);
        for (auto& [key, orbit] : orbits)
            m_orbits.push_back(std::move(orbit));
        std::vector<Poses> layers;
        for (int axis = 0; axis < std::ssize(m_shape.axes); ++axis) {
            for (int layer = 1;
                 axis < m_shape.axes[axis].opposite && layer <= m_shape.axes[axis].layerCount(); ++layer)
                m_shape.apply(layersOf(axis, layer, layer), layers.emplace_back(m_shape.pieceCount()));
        }
        m_chain.emplace(m_shape, m_orbits, layers);
    });
    return m_chain.value();
}

bool PieceEntry::reaches(const Poses& poses) const
{
    std::vector<PoseSet> allowed;
    for (const Pose pose : poses)
        allowed.push_back(PoseSet().set(pose));
    return chain().find(allowed).has_value();
}

/// The colour of the facet that a pose takes a position to.
std::uint8_t PieceEntry::colourUnder(int position, int pose) const
{
    return static_cast<std::uint8_t>(m_shape.facetOf(m_shape.positionOf(position, static_cast<Pose>(pose))));
}

/// The poses that take what is painted at a piece's place onto facets of those colours.
PoseSet PieceEntry::waysHome(int place, const Colours& colours) const
{
    PoseSet ways;
    for (int pose = 0; pose < m_shape.group().order(); ++pose) {
        ways[pose] = std::ranges::all_of(m_shape.stickersOf(place), [&](int position) {
            return colours[position] == blank || colours[position] == colourUnder(position, pose);
        });
    }
    return ways;
}

PoseSet PieceEntry::waysTo(int place, const std::vector<int>& homes) const
{
    PoseSet ways;
    for (int pose = 0; pose < m_shape.group().order(); ++pose)
        ways[pose] = std::ranges::binary_search(homes, m_shape.placeOf(place, static_cast<Pose>(pose)));
    return ways;
}

/// Checks each piece, and paints what only the pieces that are left over allow. Says whether it painted any.
bool PieceEntry::fillIn(Colours& colours, Findings& findings) const
{
    // The places that are wholly painted, by the pieces that look like that.
    std::map<std::vector<int>, std::vector<int>> claims;
    std::map<int, PoseSet> unfinished;
    for (int place = 0; place < m_shape.pieceCount(); ++place) {
        const PoseSet ways = waysHome(place, colours);
        if (ways.none())
            findings.addNoSuchPiece(m_shape.stickersOf(place));
        else if (std::ranges::any_of(m_shape.stickersOf(place),
                                     [&](int position) { return colours[position] == blank; }))
            unfinished[place] = ways;
        else
            claims[m_shape.placesOf(place, ways)].push_back(place);
    }
    std::vector<int> taken;
    for (const auto& [homes, places] : claims) {
        if (places.size() >= homes.size())
            taken.insert(taken.end(), homes.begin(), homes.end());
        std::vector<int> stickers;
        for (const int place : places)
            std::ranges::copy(m_shape.stickersOf(place), std::back_inserter(stickers));
        if (places.size() > homes.size())
            findings.addRepeatedPiece(m_shape.stickersOf(places.front()), stickers);
    }
    std::ranges::sort(taken);
    for (auto& [place, ways] : unfinished) {
        ways &= ~waysTo(place, taken);
        if (ways.none())
            findings.addRepeatedPiece(m_shape.stickersOf(place), m_shape.stickersOf(place));
    }
    if (!findings.isEmpty())
        return false;

    bool hasPainted = false;
    for (const auto& [place, ways] : unfinished) {
        for (const int position : m_shape.stickersOf(place)) {
            std::set<std::uint8_t> options;
            for (int pose = 0; pose < m_shape.group().order() && options.size() < 2; ++pose) {
                if (ways[pose])
                    options.insert(colourUnder(position, pose));
            }
            if (colours[position] == blank && options.size() == 1) {
                colours[position] = *options.begin();
                hasPainted = true;
            }
        }
    }
    return hasPainted;
}

EntryRules::Verdict PieceEntry::examine(const Colours& painted) const
{
    Q_ASSERT(std::ssize(painted) == m_shape.stickerCount());
    Verdict verdict{painted};
    Findings findings(m_swatches, verdict.shown);
    while (fillIn(verdict.shown, findings)) {
    }
    findings.checkCounts(coloursOf(m_shape.solved()));
    verdict.findings = findings.list();
    if (!findings.isEmpty() || std::ranges::contains(verdict.shown, blank))
        return verdict;

    std::vector<PoseSet> ways(m_shape.pieceCount());
    for (int place = 0; place < m_shape.pieceCount(); ++place)
        ways[place] = waysHome(place, verdict.shown);
    const std::expected<Poses, int> solution = chain().find(ways);
    if (!solution) {
        verdict.findings.push_back(diagnosis(ways, solution.error()));
        return verdict;
    }
    Poses poses(ways.size());
    for (int place = 0; const Pose pose : *solution)
        poses[m_shape.placeOf(place++, pose)] = m_shape.group().inverse(pose);
    verdict.state = m_shape.stateOf(std::move(poses));
    return verdict;
}

/// Names the least change to an orbit that would get past it. Any of its pieces may be the one at fault, but
/// those that match the pieces around them hardly are.
EntryRules::Finding PieceEntry::diagnosis(const std::vector<PoseSet>& ways, int orbit) const
{
    int held = 0;
    const auto agreeing = [&](int pose) {
        return std::ranges::count_if(ways, [&](const PoseSet& each) { return each[pose]; });
    };
    for (int pose = 1; pose < m_shape.group().order(); ++pose)
        held = agreeing(pose) > agreeing(held) ? pose : held;
    const auto suspects = [&](int firstOrbit) {
        std::vector<int> misplaced;
        std::vector<int> all;
        for (int index = firstOrbit; index <= orbit; ++index) {
            for (const int place : m_orbits[index]) {
                std::ranges::copy(m_shape.stickersOf(place), std::back_inserter(all));
                if (!ways[place][held])
                    std::ranges::copy(m_shape.stickersOf(place), std::back_inserter(misplaced));
            }
        }
        return misplaced.empty() ? all : misplaced;
    };
    // With each piece of an orbit twisted any way, and its first changed with another.
    const auto getsPast = [&](const std::vector<int>& places, std::size_t other) {
        std::vector<PoseSet> changed = ways;
        for (std::size_t index = 0; index < places.size(); ++index) {
            const int source = places[index == 0 ? other : index == other ? 0 : index];
            changed[places[index]] = waysTo(places[index], m_shape.placesOf(source, ways[source]));
        }
        return chain().find(changed, orbit + 1).has_value();
    };
    const std::size_t sides = m_shape.stickersOf(m_orbits[orbit].front()).size();
    if (sides > 1 && getsPast(m_orbits[orbit], 0))
        return {sides == 2 ? tr("An edge is flipped, and no turns can undo that.")
                           : tr("A corner is twisted, and no turns can undo that."),
                suspects(orbit)};

    // A swap may show only in a later orbit, whose parity is tied to its own.
    for (int index = orbit; index >= std::max(0, orbit - 2); --index) {
        for (std::size_t other = 1; other < std::min<std::size_t>(m_orbits[index].size(), 4); ++other) {
            if (getsPast(m_orbits[index], other))
                return {tr("Two pieces have changed places, and no turns can undo that."), suspects(0)};
        }
    }
    return {tr("Some pieces are in places that no turns can take them to."), suspects(orbit)};
}

} // namespace cubewright
