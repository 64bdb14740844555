#include "core/solve/big/reduction/cube.h"

#include <QtGlobal>
#include <algorithm>

namespace cubewright::big {
namespace {

CubeState solvedAfter(int size, std::span<const Move> moves)
{
    CubeState state(size);
    state.apply(moves);
    return state;
}

} // namespace

Cube::Cube(const CubeState& state, int depth)
{
    const int size = state.size();
    const int last = size - 1;
    const int innermost = last / 2;
    const bool isOdd = size % 2 == 1;
    Q_ASSERT(depth >= 1 && depth < size / 2);
    using enum PieceKind;
    homes[Corners] = homesIn({size, Corner, last, last}, state);
    homes[Wings] = homesIn({size, Wing, last, depth}, state);
    homes[XCentres] = homesIn({size, Centre, depth, depth}, state);
    homes[Midges] = homesIn({size, isOdd ? MiddleEdge : Wing, last, innermost}, state);
    homes[TCentres] = homesIn({size, Centre, depth, size / 2}, state);
    homes[FixedCentres] = homesIn({size, isOdd ? FixedCentre : Centre, innermost, innermost}, state);
}

Cube::Cube(int size, std::span<const Move> moves) : Cube(solvedAfter(size, moves), 1) {}

Cube Cube::operator*(const Cube& next) const
{
    Cube result = *this;
    std::ranges::transform(homes, next.homes, result.homes.begin(), rearranged);
    return result;
}

Cube Cube::inverse() const
{
    Cube result = *this;
    std::ranges::transform(homes, result.homes.begin(), placesOf);
    return result;
}

Cube Cube::renamed(const Arrangement& renaming) const
{
    Cube result = *this;
    for (Arrangement& part : result.homes)
        part = rearranged(renaming, part);
    return result;
}

int flipped(int placement)
{
    return *placementOn(facesOf(placement)[1], facesOf(placement)[0]);
}

int nextOnFace(int placement)
{
    return *placementOn(facesOf(placement)[0], facesOf(placement)[2]);
}

int edgeOf(int placement)
{
    return shapeOf(PieceKind::MiddleEdge).slotOf[placement];
}

bool isHigh(int placement)
{
    const auto& faces = facesOf(placement);
    return axisOf(faces[0]) == Axis::Y || axisOf(faces[1]) == Axis::Z;
}

} // namespace cubewright::big
