#include "core/cube/identities.h"

#include <algorithm>

namespace cubewright {
namespace {

/// By placement, the placement at which its piece began.
using Homes = std::array<int, placementCount>;

Homes homesWhenHeld(const Orientation& held)
{
    const Orientation back = held.inverse();
    Homes homes{};
    for (int placement = 0; placement < placementCount; ++placement)
        homes[placement] = *placementOn(back(facesOf(placement)[0]), back(facesOf(placement)[1]));
    return homes;
}

/// Placements are numbered face by face, so the four centres of a face are neighbours.
Homes centreHomes(const Painting& painting, const Scheme& scheme, const Orbit& orbit, const Homes& resting,
                  bool odd)
{
    const auto homeFace = [&](int slot) { return indexOf(scheme(painting.colours[orbit.at(slot)[0]])); };
    const auto stays = [&](int slot) { return homeFace(slot) == resting[slot] / 4; };
    Homes homes = resting;
    std::array<bool, placementCount> taken{};
    for (int slot = 0; slot < placementCount; ++slot)
        taken[resting[slot]] = stays(slot);
    for (int slot = 0; slot < placementCount; ++slot) {
        if (stays(slot))
            continue;
        homes[slot] = 4 * homeFace(slot);
        while (taken[homes[slot]])
            ++homes[slot];
        taken[homes[slot]] = true;
    }
    if (isOdd(homes) == odd)
        return homes;

    std::array<int, 3> cheapest{3};
    for (int one = 0; one < placementCount; ++one) {
        for (int other = 0; other < one; ++other) {
            if (homes[one] / 4 == homes[other] / 4)
                cheapest = std::min(cheapest, {(stays(one) ? 1 : 0) + (stays(other) ? 1 : 0), one, other});
        }
    }
    std::swap(homes[cheapest[1]], homes[cheapest[2]]);
    return homes;
}

/// By placement, the clockwise quarter turns that each of the model piece's stickers gains on the way there.
const std::array<int, 3>& twistsOf(int placement)
{
    static const auto table = [] {
        std::array<std::array<int, 3>, placementCount> twists{};
        for (int index = 0; index < placementCount; ++index) {
            std::ranges::transform(facesOf(0), twists[index].begin(),
                                   [index](Face face) { return Orientation::all()[index].twist(face); });
        }
        return twists;
    }();
    return table[placement];
}

} // namespace

CubeState identified(const Painting& painting, const Scheme& scheme, std::span<const Orbit> orbits)
{
    const Homes resting = homesWhenHeld(heldAs(painting, scheme));
    std::vector<Sticker> stickers(painting.colours.size());
    // A quarter turn at some depth is odd on the corners (depth 0) or on that depth's wings, and on each
    // orbit of centres that has the depth once. Only turns at depth 0 change the fixed centres' total twist.
    std::vector<bool> oddAtDepth(painting.size);

    for (const Orbit& orbit : orbits) {
        const PieceShape& shape = orbit.shape();
        const auto [rowDepth, columnDepth] = orbit.depths();
        Homes homes = resting;
        if (orbit.kind() == PieceKind::Centre) {
            const bool odd = oddAtDepth[0] != (oddAtDepth[rowDepth] != oddAtDepth[columnDepth]);
            homes = centreHomes(painting, scheme, orbit, resting, odd);
        } else if (orbit.kind() == PieceKind::FixedCentre) {
            homes[0] = resting[oddAtDepth[0] ? 1 : 0];
        } else {
            Homes pieces{};
            for (int slot = 0; slot < shape.slotCount; ++slot) {
                homes[shape.untwisted[slot]] = *homePlacement(painting, scheme, orbit.inSlot(slot));
                pieces[slot] = shape.slotOf[homes[shape.untwisted[slot]]];
            }
            if (orbit.kind() != PieceKind::MiddleEdge)
                oddAtDepth[columnDepth] = isOdd(std::span(pieces).first(shape.slotCount));
        }
        for (const int placement : std::span(shape.untwisted).first(shape.slotCount)) {
            const int home = homes[placement];
            for (int index = 0; index < shape.stickers; ++index) {
                stickers[orbit.at(placement)[index]] = {
                    orbit.at(home)[index], (twistsOf(placement)[index] - twistsOf(home)[index]) & 3};
            }
        }
    }
    return {painting.size, stickers};
}

} // namespace cubewright
