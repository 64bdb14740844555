#include "core/solve/reduction/cube.h"

#include <algorithm>

namespace cubewright::reduction {
namespace {

CubeState solvedAfter(int size, std::span<const Move> moves)
{
    CubeState state(size);
    state.apply(moves);
    return state;
}

} // namespace

Cube::Cube(const CubeState& state)
{
    const int size = state.size();
    const int last = size - 1;
    homes.fill(big::inOrder());
    homes[Corners] = big::homesIn({size, PieceKind::Corner, last, last}, state);
    homes[Wings] = big::homesIn({size, PieceKind::Wing, last, 1}, state);
    homes[DiagonalCentres] = big::homesIn({size, PieceKind::Centre, 1, 1}, state);
    if (size == 5) {
        homes[MiddleEdges] = big::homesIn({size, PieceKind::MiddleEdge, last, 2}, state);
        homes[MiddleCentres] = big::homesIn({size, PieceKind::Centre, 1, 2}, state);
    }
}

Cube::Cube(int size, std::span<const Move> moves) : Cube(solvedAfter(size, moves)) {}

Cube Cube::operator*(const Cube& next) const
{
    Cube result = *this;
    std::ranges::transform(homes, next.homes, result.homes.begin(), big::rearranged);
    return result;
}

Cube Cube::inverse() const
{
    Cube result = *this;
    std::ranges::transform(homes, result.homes.begin(), big::placesOf);
    return result;
}

int flipped(int placement)
{
    return *placementOn(facesOf(placement)[1], facesOf(placement)[0]);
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

} // namespace cubewright::reduction
