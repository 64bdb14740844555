#include "core/patterns/effect.h"

#include "core/cube/rotations.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace cubewright {
namespace {

/// The smallest shift that leaves a ring of colours as it is.
int periodOf(const std::vector<Face>& ring)
{
    int period = 1;
    while (std::ssize(ring) % period != 0 || !std::equal(ring.begin() + period, ring.end(), ring.begin()))
        ++period;
    return period;
}

/// `result` is a solved cube after the algorithm.
Effect effectOf(const CubeState& result)
{
    const int size = result.size();
    const std::vector<Sticker> stickers = result.stickers();
    Effect effect;
    std::set<std::array<int, 3>> pieces;
    std::vector<bool> seen(stickers.size());
    for (int start = 0; start < stickerCount(size); ++start) {
        if (stickers[start].home != start) {
            effect.moved.push_back(start);
            const Vector centre = pieceCentre(size, placeOf(size, start));
            pieces.insert({centre.x, centre.y, centre.z});
        }
        std::vector<Face> ring;
        int rotation = 0;
        for (int position = start; !seen[position]; position = stickers[position].home) {
            seen[position] = true;
            ring.push_back(faceOf(size, position));
            rotation += stickers[position].rotation;
        }
        if (!ring.empty()) {
            effect.repeats = std::lcm(effect.repeats, periodOf(ring));
            effect.repeatsWithPictures =
                std::lcm(effect.repeatsWithPictures, std::ssize(ring) * 4 / std::gcd(rotation, 4));
        }
    }
    effect.pieceCount = static_cast<int>(pieces.size());
    return effect;
}

} // namespace

Effect effectOf(int size, std::span<const Move> moves)
{
    CubeState result(size);
    result.apply(moves);
    for (const Move move : inverted(moves)) {
        if (move.isRotation(size))
            result.apply(move);
    }
    const Effect asHeld = effectOf(result);
    if (size % 2 == 0)
        return asHeld;

    // Wide turns rotate the cube as well: l' is x R'. Yet M moves its own layer, not the two beside it.
    const auto centre = [&](Face face) {
        return result.colourAt(positionOf(size, {face, size / 2, size / 2}));
    };
    result.apply(rotationMoves(size, Orientation(centre(Face::U), centre(Face::F))));
    const Effect aroundCentres = effectOf(result);
    return aroundCentres.pieceCount < asHeld.pieceCount ? aroundCentres : asHeld;
}

} // namespace cubewright
