#include "core/cube/scheme.h"

#include <algorithm>
#include <bitset>

namespace cubewright {
namespace {

/// More colours on their usual faces come first; then U stays, and then F, as when a cube is held.
int familiarity(const Scheme& scheme)
{
    constexpr std::array weights{16 + 8, 16 + 2, 16 + 4, 16 + 1, 16, 16};
    int kept = 0;
    int score = 0;
    for (Colour colour = 0; colour < colourCount; ++colour) {
        if (scheme(colour) == allFaces[colour]) {
            ++kept;
            score += weights[colour];
        }
    }
    return 256 * kept + score;
}

std::vector<Scheme> makeSchemes()
{
    std::vector<Scheme> schemes;
    Scheme scheme;
    do {
        std::array<Scheme, 24> namings;
        for (std::size_t index = 0; index < namings.size(); ++index)
            std::ranges::transform(scheme.homes, namings[index].homes.begin(), Orientation::all()[index]);
        const Scheme best = std::ranges::max(
            namings, {}, [](const Scheme& naming) { return std::pair(familiarity(naming), naming.homes); });
        if (best == scheme)
            schemes.push_back(scheme);
    } while (std::ranges::next_permutation(scheme.homes).found);
    return schemes;
}

int stickersOnDistinctPieces(const Painting& painting, const Scheme& scheme, const Orbit& orbit)
{
    std::bitset<placementCount> found;
    for (int slot = 0; slot < orbit.shape().slotCount; ++slot) {
        if (const auto home = homePlacement(painting, scheme, orbit.inSlot(slot)))
            found.set(orbit.shape().slotOf[*home]);
    }
    return static_cast<int>(found.count()) * orbit.shape().stickers;
}

/// The rotation that agrees with the most stickers, and how many those are.
std::pair<Orientation, int> bestHolding(const Painting& painting, const Scheme& scheme)
{
    const int size = painting.size;
    const int area = size * size;
    std::array<std::array<int, 6>, 6> tally{};
    const int step = size % 2 == 1 ? area : 1;
    for (int position = step / 2; position < stickerCount(size); position += step) {
        if (const Colour colour = painting.colours[position]; colour != unpainted)
            ++tally[indexOf(scheme(colour))][position / area];
    }
    std::pair best{Orientation(), -1};
    for (int placement = 0; placement < placementCount; ++placement) {
        int agreeing = 0;
        for (int side = 0; side < 3; ++side) {
            const Face home = facesOf(0)[side];
            const Face face = facesOf(placement)[side];
            agreeing += tally[indexOf(home)][indexOf(face)];
            agreeing += tally[indexOf(opposite(home))][indexOf(opposite(face))];
        }
        if (agreeing > best.second)
            best = {Orientation::all()[placement], agreeing};
    }
    return best;
}

} // namespace

Colour Scheme::colourOf(Face face) const
{
    return static_cast<Colour>(std::ranges::find(homes, face) - homes.begin());
}

const std::vector<Scheme>& Scheme::all()
{
    static const std::vector<Scheme> schemes = makeSchemes();
    return schemes;
}

std::optional<Scheme> schemeOfCorners(const Painting& painting, const Orbit& corners)
{
    for (const Scheme& scheme : Scheme::all()) {
        int slot = 0;
        while (slot < corners.shape().slotCount && homePlacement(painting, scheme, corners.inSlot(slot)))
            ++slot;
        if (slot == corners.shape().slotCount &&
            stickersOnDistinctPieces(painting, scheme, corners) == 3 * slot)
            return scheme;
    }
    return std::nullopt;
}

Scheme likeliestScheme(const Painting& painting, std::span<const Orbit> orbits)
{
    // The eight corners settle it when they are right. A few more orbits outvote mistakes among them.
    if (const auto scheme = schemeOfCorners(painting, orbits.front()))
        return *scheme;
    const auto voters = orbits.first(std::min<std::size_t>(orbits.size(), 4));
    std::pair best{Scheme(), -1};
    for (const Scheme& scheme : Scheme::all()) {
        int score = 0;
        for (const Orbit& orbit : voters) {
            if (orbit.kind() == PieceKind::FixedCentre)
                score += bestHolding(painting, scheme).second;
            else if (orbit.kind() != PieceKind::Centre)
                score += stickersOnDistinctPieces(painting, scheme, orbit);
        }
        if (score > best.second)
            best = {scheme, score};
    }
    return best.first;
}

std::optional<int> homePlacement(const Painting& painting, const Scheme& scheme, std::span<const int> piece)
{
    std::array<Face, 3> faces{};
    for (std::size_t sticker = 0; sticker < piece.size(); ++sticker) {
        const Colour colour = painting.colours[piece[sticker]];
        if (colour == unpainted)
            return std::nullopt;
        faces[sticker] = scheme(colour);
    }
    const auto placement = placementOn(faces[0], faces[1]);
    return placement && (piece.size() == 2 || facesOf(*placement)[2] == faces[2]) ? placement : std::nullopt;
}

Orientation heldAs(const Painting& painting, const Scheme& scheme)
{
    return bestHolding(painting, scheme).first;
}

} // namespace cubewright
