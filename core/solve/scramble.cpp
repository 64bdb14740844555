#include "core/solve/scramble.h"

#include "core/solve/cubies.h"

namespace cubewright {

Moves scramble(const Solvers& solvers, int size, Random& random)
{
    if (size > 3)
        return randomMoves(size, random);
    constexpr std::size_t shortest = 4;
    for (;;) {
        // A length, unlike a time, makes the same seed give the same scramble.
        const auto solution =
            solvers.solve({.state = Cubies::random(size, random).toState(size), .maxLength = 21});
        if (solution && solution->moves.size() >= shortest)
            return inverted(solution->moves);
    }
}

} // namespace cubewright
