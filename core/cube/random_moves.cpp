#include "core/cube/random_moves.h"

#include <algorithm>

namespace cubewright {

Moves randomMoves(int size, Random& random)
{
    // Competitions give sizes 5 to 7 twenty turns for each inner layer.
    const std::size_t length = std::max(25, size == 4 ? 45 : 20 * (size - 2));
    // Unlike the standard distributions, a remainder gives a seed the same meaning on every platform.
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };

    Moves moves;
    std::vector<bool> cutsTurned(size);
    while (moves.size() < length) {
        const Face face = positiveFace(allAxes[below(3)]);
        const int cut = 1 + below(size - 1);
        if (!moves.empty() && axisOf(moves.back().face) != axisOf(face))
            cutsTurned.assign(size, false);
        if (cutsTurned[cut])
            continue;
        cutsTurned[cut] = true;
        const int amount = 1 + below(3);
        moves.push_back(2 * cut <= size ? Move::block(face, 1, cut, amount)
                                        : Move::block(opposite(face), 1, size - cut, amount));
    }
    return moves;
}

} // namespace cubewright
