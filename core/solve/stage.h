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
    Centres,
    PairEdges,
    EdgeParity,
    CornerParity,
    Tips,
    BottomEdges,
    // Reduction
    GatherOppositeColours,
    SortOtherCentres,
    OrientEdges,
    PairFourEdges,
    FinishCentresAndEdges,
    InnerCentresAndEdges,
    CentresAndEdges,
    ReducedCube,
    // Commutators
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
