#pragma once

#include "core/cube/state.h"

namespace cubewright {

inline bool hasPicture(const PictureMask& pictures, int home)
{
    return !pictures.empty() && pictures[home];
}

/// A cube whose stickers are renamed after the places where they are to end, so that solving it means
/// taking every sticker home. The same moves solve the original, which is then held another way.
struct Goal {
    Goal(const CubeState& original, const PictureMask& originalPictures, const Orientation& held);

    /// The goal that face turns can reach: an odd cube's centres stay, and so does an even cube's DBL corner.
    static Goal aroundFixedPieces(const CubeState& original, const PictureMask& originalPictures);

    CubeState state;
    PictureMask pictures;
};

} // namespace cubewright
