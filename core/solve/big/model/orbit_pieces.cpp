#include "core/solve/big/model/orbit_pieces.h"

#include "core/solve/big/model/alphabet.h"

namespace cubewright::big {

Goal goalAfter(CubeState state, const PictureMask& pictures, std::span<const Move> moves)
{
    state.apply(moves);
    Goal goal = Goal::aroundFixedPieces(state, pictures);
    goal.state.apply(inverted(moves));
    return goal;
}

OrbitPieces::OrbitPieces(const Goal& goal, const Orbit& itsOrbit)
    : orbit(itsOrbit), plain(orbit.kind() == PieceKind::Centre)
{
    for (int placement = 0; placement < placementCount; ++placement) {
        const bool unique =
            orbit.kind() == PieceKind::Wing || hasPicture(goal.pictures, orbit.at(placement)[0]);
        wanted[placement] =
            static_cast<std::uint8_t>(unique ? placement : placementCount + indexOf(facesOf(placement)[0]));
        plain = plain && !unique;
    }
    labels = rearranged(wanted, homesIn(orbit, goal.state));
}

bool OrbitPieces::areSolvedBy(const Skeleton& skeleton) const
{
    return rearranged(labels, Alphabet(skeleton.size(), orbit).sourcesAfter(skeleton)) == wanted;
}

void OrbitPieces::makeDistinct(const Skeleton& skeleton)
{
    const Arrangement tracks = Alphabet(skeleton.size(), orbit).sourcesAfter(skeleton);
    const Arrangement found = rearranged(labels, tracks);

    Arrangement homes = inOrder();
    std::array<bool, placementCount> taken{};
    for (int placement = 0; placement < placementCount; ++placement)
        taken[placement] = found[placement] == wanted[placement];
    for (int placement = 0; placement < placementCount; ++placement) {
        if (found[placement] == wanted[placement])
            continue;
        std::uint8_t home = 0;
        while (taken[home] || wanted[home] != found[placement])
            ++home;
        taken[homes[placement] = home] = true;
    }
    // Where no two are alike, the order is even once the corners' and the wings' is.
    bool odd = hasOddOrder(homes);
    for (int first = 0; first < placementCount; ++first) {
        for (int second = 0; odd && second < first; ++second) {
            if (found[first] == found[second]) {
                std::swap(homes[first], homes[second]);
                odd = false;
            }
        }
    }
    labels = rearranged(homes, placesOf(tracks));
    wanted = inOrder();
}

} // namespace cubewright::big
