#pragma once

#include "core/cube/facelets.h"
#include "core/cube/random_moves.h"
#include "core/cube/repairs.h"

#include <algorithm>

/// Mistakes that people make while entering a cube.
namespace cubewright::test {

inline Painting randomPainting(int size, Random& random)
{
    CubeState state(size);
    state.apply(randomMoves(size, random));
    return Painting::of(state);
}

inline int below(Random& random, int limit)
{
    return static_cast<int>(random() % limit);
}

/// Of some slips that make a random cube impossible, how many the first `offered` repairs put right.
inline int slipsPutRight(int size, std::size_t offered, void (*slip)(Painting&, Random&), int count,
                         Random random)
{
    int right = 0;
    for (int trial = 0; trial < count;) {
        const Painting truth = randomPainting(size, random);
        Painting entry = truth;
        slip(entry, random);
        if (enteredCube(entry))
            continue;
        ++trial;
        auto repairs = likeliestRepairs(entry);
        repairs.resize(offered);
        right += static_cast<int>(std::ranges::count(repairs, truth, &Repair::result));
    }
    return right;
}

inline void miscolour(Painting& painting, Random& random)
{
    painting.colours[below(random, stickerCount(painting.size))] = static_cast<Colour>(below(random, 6));
}

inline void turnAFace(Painting& painting, Random& random)
{
    const Face face = allFaces[below(random, 6)];
    painting.turnFace(face, 1 + below(random, 3));
}

inline void swapNeighbours(Painting& painting, Random& random)
{
    const int position = below(random, stickerCount(painting.size) - 1);
    std::swap(painting.colours[position], painting.colours[position + 1]);
}

} // namespace cubewright::test
