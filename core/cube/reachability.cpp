#include "core/cube/reachability.h"

#include "core/cube/identities.h"

#include <algorithm>

namespace cubewright {
namespace {

/// Whether each sticker is there once, where a rotation of the cube can put it.
bool isEachStickerPossible(const CubeState& state)
{
    const int size = state.size();
    std::vector<bool> seen(stickerCount(size));
    for (int position = 0; const Sticker sticker : state.stickers()) {
        const Place home = placeOf(size, sticker.home);
        const Place place = placeOf(size, position++);
        const auto carries = [&](const Orientation& turn) {
            return turn(home.face) == place.face && turn.twist(home.face) == sticker.rotation &&
                   turn(size, home) == place;
        };
        if (seen[sticker.home] || std::ranges::none_of(Orientation::all(), carries))
            return false;
        seen[sticker.home] = true;
    }
    return true;
}

/// Whether an orbit of centres is in an odd permutation or, if they are fixed, an odd number of quarter turns
/// from upright.
bool isOddIn(const CubeState& state, const Orbit& orbit)
{
    const std::vector<int> positions = orbit.positions();
    std::vector<int> homes;
    int rotation = 0;
    for (const int position : positions) {
        const Sticker sticker = state.at(position);
        homes.push_back(static_cast<int>(std::ranges::find(positions, sticker.home) - positions.begin()));
        rotation += sticker.rotation;
    }
    return orbit.kind() == PieceKind::FixedCentre ? rotation % 2 == 1 : isOdd(homes);
}

} // namespace

std::optional<Unreachable> whyUnreachable(const CubeState& state)
{
    using enum Unreachable::Kind;
    if (!isEachStickerPossible(state))
        return Unreachable{BrokenPiece};
    const Painting painting = Painting::of(state);
    const Inspector inspector(state.size());
    if (const std::vector<StateFault> faults = inspector.faultsOf(painting); !faults.empty())
        return Unreachable{Colours, faults.front()};
    if (schemeOfCorners(painting, inspector.orbits().front()) != Scheme())
        return Unreachable{BrokenPiece};

    // Two reachable states of the same colours differ only in even rearrangements of their centres.
    const CubeState reachable = identified(painting, Scheme(), inspector.orbits());
    for (const Orbit& orbit : inspector.orbits()) {
        const auto agrees = [&](int position) { return state.at(position) == reachable.at(position); };
        const bool isFixed = orbit.kind() == PieceKind::FixedCentre;
        if (!isFixed && orbit.kind() != PieceKind::Centre) {
            if (!std::ranges::all_of(orbit.positions(), agrees))
                return Unreachable{BrokenPiece};
        } else if (isOddIn(state, orbit) != isOddIn(reachable, orbit)) {
            return Unreachable{isFixed ? TwistedCentre : SwappedCentres};
        }
    }
    return std::nullopt;
}

} // namespace cubewright
