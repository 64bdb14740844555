#pragma once

#include <cstdint>

namespace cubewright {

/// What a stretch of a solution achieves.
enum class Stage : std::uint8_t {
    // The beginner's method
    Daisy,
    Cross,
    FirstLayer,
    MiddleEdges,
    TopCross,
    TopEdges,
    PlaceTopCorners,
    TwistTopCorners,
    PictureCentres,
    // The beginner's method for larger cubes and the Pyraminx
    PairEdges,
    EdgeParity,
    CornerParity,
    Tips,
    BottomEdges,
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
