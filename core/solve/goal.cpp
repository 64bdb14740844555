#include "core/solve/goal.h"

namespace cubewright {

Goal::Goal(const CubeState& original, const PictureMask& originalPictures, const Orientation& held)
    : state(original), pictures(originalPictures)
{
    if (held == Orientation())
        return;
    const int size = original.size();
    std::vector<Sticker> stickers = original.stickers();
    for (Sticker& sticker : stickers) {
        const Place place = placeOf(size, sticker.home);
        const int home = positionOf(size, held(size, place));
        if (!pictures.empty())
            pictures[home] = originalPictures[sticker.home];
        sticker = {home, (sticker.rotation - held.twist(place.face)) & 3};
    }
    state = CubeState(size, stickers);
}

Goal Goal::aroundFixedPieces(const CubeState& original, const PictureMask& originalPictures)
{
    const int size = original.size();
    const Vector corner = Vector{-1, -1, -1} * (size - 1);
    const auto colourOf = [&](Face face) {
        const Place place = size % 2 == 0 ? placeOver(size, corner, face) : Place{face, size / 2, size / 2};
        return original.colourAt(positionOf(size, place));
    };
    const Orientation found(opposite(colourOf(Face::D)), opposite(colourOf(Face::B)));
    return {original, originalPictures, found.inverse()};
}

} // namespace cubewright
