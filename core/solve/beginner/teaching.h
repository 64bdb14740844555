#pragma once

#include "core/solve/beginner/walkthrough.h"

/// Each of these takes a walkthrough through some stages, and leaves alone what is already done.
namespace cubewright::beginner {

/// Reduce a 4×4×4 or a 5×5×5, in this order.
void teachCentres(Walkthrough& walkthrough);
void teachEdgePairs(Walkthrough& walkthrough);

/// Solves the colours of a 2×2×2, a 3×3×3 or a reduced cube by the rules.
void teachLayers(Walkthrough& walkthrough);

/// Turns the pictures on the centres of a solved 3×3×3 upright.
void teachPictureCentres(Walkthrough& walkthrough, const PictureMask& pictures);

void teachPyraminx(Walkthrough& walkthrough);

/// Turns over the wings of the edge at the top front.
inline constexpr const char16_t* flippedEdgeAlgorithm = u"Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2";
inline constexpr const char* flippedEdgeName = QT_TRANSLATE_NOOP("Rules", "Edge flip");

} // namespace cubewright::beginner
