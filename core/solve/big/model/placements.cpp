#include "core/solve/big/model/placements.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace cubewright::big {
namespace {

std::array<Ring, 6> findRings(Axis axis)
{
    const auto turned = [&](Face face) {
        return faceTowards(rotated(frameOf(face).normal, positiveFace(axis), 1));
    };
    std::array<Ring, 6> rings{};
    std::array<bool, placementCount> seen{};
    for (Ring& ring : rings) {
        auto placement = static_cast<int>(std::ranges::find(seen, false) - seen.begin());
        for (std::uint8_t& member : ring) {
            member = static_cast<std::uint8_t>(placement);
            seen[placement] = true;
            placement = *placementOn(turned(facesOf(placement)[0]), turned(facesOf(placement)[1]));
        }
    }
    return rings;
}

} // namespace

Arrangement inOrder()
{
    Arrangement result;
    std::iota(result.begin(), result.end(), 0);
    return result;
}

const std::array<Ring, 6>& ringsAbout(Axis axis)
{
    static const std::array rings{findRings(Axis::X), findRings(Axis::Y), findRings(Axis::Z)};
    return rings[static_cast<int>(axis)];
}

int layerAt(int size, const Orbit& orbit, int placement, Axis axis)
{
    return layerOf(size, pieceCentre(size, placeOf(size, orbit.at(placement)[0])), positiveFace(axis)) - 1;
}

Arrangement homesIn(const Orbit& orbit, const CubeState& state)
{
    std::array<int, placementCount> positions{};
    for (int placement = 0; placement < placementCount; ++placement)
        positions[placement] = orbit.at(placement)[0];
    return tabulated([&](int placement) {
        const Sticker sticker = state.at(positions[placement]);
        // A fixed centre's four placements share one position, and differ in how they are turned.
        const auto isHome = [&](int home) {
            return positions[home] == sticker.home &&
                   (orbit.kind() != PieceKind::FixedCentre ||
                    (headingOf(home) + sticker.rotation) % 4 == headingOf(placement));
        };
        return *std::ranges::find_if(std::views::iota(0, placementCount), isHome);
    });
}

int headingOf(int placement)
{
    return headingOn(facesOf(placement)[0], frameOf(facesOf(placement)[1]).normal);
}

Arrangement placesOf(const Arrangement& pieces)
{
    Arrangement places{};
    for (std::uint8_t placement = 0; placement < placementCount; ++placement)
        places[pieces[placement]] = placement;
    return places;
}

bool hasOddOrder(std::span<const std::uint8_t> pieces)
{
    std::array<int, placementCount> wide{};
    std::ranges::copy(pieces, wide.begin());
    return isOdd(std::span(wide).first(pieces.size()));
}

} // namespace cubewright::big
