#include "core/solve/two_phase/symmetry.h"

#include <algorithm>

namespace cubewright::two_phase {

Symmetries::Symmetries()
{
    auto next = image.begin();
    for (const Moves& turns : {Moves(faceTurns.begin(), faceTurns.end()), mirrored(faceTurns)}) {
        for (const Orientation& rotation : Orientation::all()) {
            if (axisOf(rotation(Face::U)) == Axis::Y) {
                std::ranges::transform(turns, next++->begin(),
                                       [&](Move move) { return turnOf(rotation(move.face), move.turns); });
            }
        }
    }
    for (int first = 0; first < symmetryCount; ++first) {
        for (std::uint8_t second = 0; second < symmetryCount; ++second) {
            auto both = image[first];
            for (Turn& turn : both)
                turn = image[second][turn];
            product[first][second] =
                static_cast<std::uint8_t>(std::ranges::find(image, both) - image.begin());
            if (product[first][second] == 0)
                inverse[first] = second;
        }
        original[first] = image[inverse[first]];
        for (Turn previous = 0; previous <= noTurn; ++previous) {
            for (Turn turn = 0; turn < turnCount; ++turn)
                successors[first][previous] |= mayFollow(previous, turn) ? 1U << image[first][turn] : 0;
        }
    }
}

} // namespace cubewright::two_phase
