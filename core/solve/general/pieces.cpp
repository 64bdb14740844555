#include "core/solve/general/pieces.h"

#include "core/solve/general/commutators.h"

namespace cubewright::big {

Pieces::Pieces(const Goal& goal, const Orbit& itsOrbit)
    : orbit(itsOrbit), plain(orbit.kind() == PieceKind::Centre)
{
    for (int placement = 0; placement < placementCount; ++placement) {
        const bool unique = orbit.kind() == PieceKind::Wing || goal.hasPicture(orbit.at(placement)[0]);
        wanted[placement] =
            static_cast<std::uint8_t>(unique ? placement : placementCount + indexOf(facesOf(placement)[0]));
        plain = plain && !unique;
    }
    labels = rearranged(wanted, homesIn(orbit, goal.state));
}

void Pieces::makeDistinct(const Script& script)
{
    const Alphabet alphabet(script.size(), orbit);
    Arrangement tracks = inOrder();
    for (const Shift& shift : script.shifts())
        alphabet.apply(shift, tracks);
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
