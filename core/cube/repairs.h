#pragma once

#include "core/cube/validity.h"

namespace cubewright {

/// A small change that makes an impossible painting legal.
struct Repair {
    enum class Kind {
        Recolour,
        /// `turns` holds the clockwise quarter turns of each face.
        TurnFaces,
        SwapStickers,
        SwapFaces,
        /// No slip in entering it is likely: the real cube has to be changed in the same way.
        Reassemble,
    };

    Kind kind = Kind::Recolour;
    Painting result;
    /// The positions that it is about, in order.
    std::vector<int> stickers;
    std::array<int, 6> turns{};
};

/// Up to four repairs, the likeliest first. None for a legal or unfinished painting, or one with many slips.
std::vector<Repair> likeliestRepairs(const Painting& painting);

/// Each way to turn the faces of a painting that makes it legal, those that turn the fewest faces first.
/// Ways that look alike are given once. It tries 4,096 paintings, so it is for small cubes.
std::vector<Repair> legalFaceTurns(const Painting& painting);

} // namespace cubewright
