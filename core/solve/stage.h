#pragma once

#include <cstdint>

namespace cubewright {

/// What a stretch of a solution achieves.
enum class Stage : std::uint8_t {
    // The beginner's method
    Cross,
    FirstLayer,
    MiddleEdges,
    TopCross,
    TopEdges,
    PlaceTopCorners,
    TwistTopCorners,
    PictureCentres,
    // Reduction
    GatherOppositeColours,
    SortCentresAndOrientEdges,
    SortOtherCentres,
    OrientEdges,
    PairFourEdges,
    FinishCentresAndEdges,
    ReducedCube,
    // Commutators
    CornersAndEdges,
    Centres,
    AllPieces,
    // CFOP, after the cross
    Pair,
    OrientLastLayer,
    PermuteLastLayer,
    // Roux
    FirstBlock,
    SecondBlock,
    LastLayerCorners,
    LastSixEdges,
    // The Megaminx
    Blocks,
    LastTwoFaces,
    // The FTO
    FirstHexagon,
    HexagonsAndTriples,
    LastFourFaces,
};

} // namespace cubewright
