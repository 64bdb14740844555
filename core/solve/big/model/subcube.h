#pragma once

#include "core/cube/move.h"

namespace cubewright::big {

/// With the layers outside one depth turning together, and those inside it too, a cube turns like a 5×5×5. At
/// the innermost depth of an even cube it turns like a 4×4×4.
struct Subcube {
    int wholeSize;
    /// The layer of its wings, from 0 at a face.
    int depth;

    int size() const { return 2 * depth + 2 == wholeSize ? 4 : 5; }

    /// Its moves, as those of the whole cube.
    Moves grown(Moves moves) const
    {
        // The whole cube's layers that lie before each of its own, and before the end.
        std::vector before{0, depth, depth + 1, wholeSize - depth - 1, wholeSize - depth, wholeSize};
        if (size() == 4)
            before.erase(before.begin() + 2);
        for (Move& move : moves)
            move = Move::block(move.face, before[move.first - 1] + 1, before[move.last], move.turns);
        return moves;
    }
};

} // namespace cubewright::big
