#include "core/cube/rotations.h"

namespace cubewright {

Orientation rotationAbout(Face face, int turns)
{
    const auto turned = [&](Face other) { return faceTowards(rotated(frameOf(other).normal, face, turns)); };
    return {turned(Face::U), turned(Face::F)};
}

Moves rotationMoves(int size, const Orientation& rotation)
{
    const Face top = rotation.inverse()(Face::U);
    Face front = rotation.inverse()(Face::F);
    Moves moves;
    const auto bring = [&](Face face, Face to, Face about) {
        int turns = 0;
        while (rotationAbout(about, turns)(face) != to)
            ++turns;
        if (turns != 0)
            moves.push_back(Move::rotation(size, about, turns));
        front = rotationAbout(about, turns)(front);
    };
    bring(top, Face::U, axisOf(top) == Axis::X || (top == Face::D && front != Face::B) ? Face::F : Face::R);
    bring(front, Face::F, Face::U);
    return moves;
}

} // namespace cubewright
