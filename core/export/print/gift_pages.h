#pragma once

#include "core/export/challenge.h"
#include "core/export/print/page_painting.h"

namespace cubewright {

// Each of these keeps within `room`, which is the paper less its margins.

/// A card to cut out and fold, with the solved puzzle on one half and the text on the other.
Page cardPage(const Card& card, const Look& look, const QRectF& room);

/// The solved puzzle unfolded, with glue tabs. Its edge has these millimetres, or as many as fit.
Page paperModelPage(const Look& look, double edgeLength, const QString& title, const QRectF& room);

/// A picture with arrows for each move. Fails for a solution that is too long to print.
Result<Pages> solutionPages(const Challenge& challenge, const Look& look, const QString& title,
                            const QRectF& room);

} // namespace cubewright
