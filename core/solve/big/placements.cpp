#include "core/solve/big/placements.h"

#include <algorithm>
#include <numeric>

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
    Arrangement homes;
    std::ranges::transform(positions, homes.begin(), [&](int position) {
        return std::ranges::find(positions, state.at(position).home) - positions.begin();
    });
    return homes;
}

Arrangement sourcesOf(int size, const Orbit& orbit, Move move)
{
    CubeState state(size);
    state.apply(move);
    return homesIn(orbit, state);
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
