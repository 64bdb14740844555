#include "core/cube/orbits.h"

#include <algorithm>
#include <bit>

namespace cubewright {
namespace {

constexpr std::array modelFaces{Face::U, Face::F, Face::R};

int twistOf(PieceKind kind, int placement)
{
    const auto& faces = facesOf(placement);
    switch (kind) {
    case PieceKind::Corner:
        return static_cast<int>(std::ranges::find(faces, Axis::Y, axisOf) - faces.begin());
    case PieceKind::MiddleEdge: return faces[0] < faces[1] ? 0 : 1;
    case PieceKind::FixedCentre: return placement % 4;
    default: return 0;
    }
}

PieceShape makeShape(PieceKind kind, int stickers)
{
    PieceShape shape{stickers};
    for (int placement = 0; placement < placementCount; ++placement) {
        shape.twistOf[placement] = twistOf(kind, placement);
        if (shape.twistOf[placement] == 0) {
            shape.slotOf[placement] = shape.slotCount;
            shape.untwisted[shape.slotCount++] = placement;
        }
    }
    for (int placement = 0; placement < placementCount; ++placement) {
        const auto faces = std::span(facesOf(placement)).first(stickers);
        for (int slot = 0; slot < shape.slotCount && shape.twistOf[placement] != 0; ++slot) {
            if (std::is_permutation(faces.begin(), faces.end(), facesOf(shape.untwisted[slot]).begin()))
                shape.slotOf[placement] = slot;
        }
    }
    return shape;
}

} // namespace

const std::array<Face, 3>& facesOf(int placement)
{
    static const auto table = [] {
        std::array<std::array<Face, 3>, placementCount> faces{};
        for (int index = 0; index < placementCount; ++index)
            std::ranges::transform(modelFaces, faces[index].begin(), Orientation::all()[index]);
        return faces;
    }();
    return table[placement];
}

std::optional<int> placementOn(Face first, Face second)
{
    static const auto table = [] {
        std::array<std::array<std::optional<int>, 6>, 6> placements{};
        for (int index = 0; index < placementCount; ++index)
            placements[indexOf(facesOf(index)[0])][indexOf(facesOf(index)[1])] = index;
        return placements;
    }();
    return table[indexOf(first)][indexOf(second)];
}

const PieceShape& shapeOf(PieceKind kind)
{
    using enum PieceKind;
    static const std::array shapes{makeShape(Corner, 3), makeShape(MiddleEdge, 2), makeShape(Wing, 2),
                                   makeShape(Centre, 1), makeShape(FixedCentre, 1)};
    return shapes[static_cast<int>(kind)];
}

Orbit::Orbit(int size, PieceKind kind, int row, int column)
    : m_kind(kind), m_shape(&shapeOf(kind)),
      m_depths{std::min(row, size - 1 - row), std::min(column, size - 1 - column)}
{
    const Vector model = pieceCentre(size, {Face::U, row, column});
    for (int placement = 0; placement < placementCount; ++placement) {
        const Vector centre = Orientation::all()[placement](model);
        const auto& faces = facesOf(placement);
        for (int sticker = 0; sticker < m_shape->stickers; ++sticker)
            m_positions[placement][sticker] = positionOf(size, placeOver(size, centre, faces[sticker]));
    }
}

std::vector<int> Orbit::positions() const
{
    std::vector<int> result;
    for (int slot = 0; slot < m_shape->slotCount; ++slot)
        result.insert(result.end(), inSlot(slot).begin(), inSlot(slot).end());
    return result;
}

std::vector<Orbit> orbitsOf(int size)
{
    const int last = size - 1;
    const int half = size / 2;
    std::vector<Orbit> orbits{{size, PieceKind::Corner, last, last}};
    if (size % 2 == 1) {
        orbits.emplace_back(size, PieceKind::FixedCentre, half, half);
        orbits.emplace_back(size, PieceKind::MiddleEdge, last, half);
    }
    for (int column = 1; column < half; ++column)
        orbits.emplace_back(size, PieceKind::Wing, last, column);
    for (int row = 1; row < half; ++row) {
        for (int column = 1; column < size - half; ++column)
            orbits.emplace_back(size, PieceKind::Centre, row, column);
    }
    return orbits;
}

bool isOdd(std::span<const int> permutation)
{
    std::uint32_t seen = 0;
    int inversions = 0;
    for (const int value : permutation) {
        inversions += std::popcount(seen >> value);
        seen |= 1U << value;
    }
    return inversions % 2 == 1;
}

} // namespace cubewright
