#include "core/cube/painting.h"

#include <numeric>

namespace cubewright {

Painting Painting::blank(int size)
{
    return {size, std::vector<Colour>(stickerCount(size), unpainted)};
}

Painting Painting::of(const CubeState& state)
{
    Painting painting{state.size()};
    for (const Sticker sticker : state.stickers())
        painting.colours.push_back(static_cast<Colour>(faceOf(state.size(), sticker.home)));
    return painting;
}

std::array<int, colourCount + 1> Painting::counts() const
{
    std::array<int, colourCount + 1> result{};
    for (const Colour colour : colours)
        ++result[colour];
    return result;
}

void Painting::turnFace(Face face, int turns)
{
    const std::vector<Colour> before = colours;
    for (const int position : positionsOn(size, face))
        colours[positionOf(size, turnedPlace(size, placeOf(size, position), turns))] = before[position];
}

std::string Painting::text() const
{
    std::string result;
    for (const Colour colour : colours)
        result += colour == unpainted ? '?' : lettersOf(alphabet)[colour];
    return result;
}

std::vector<int> positionsOn(int size, Face face)
{
    const int area = size * size;
    std::vector<int> positions(area);
    std::iota(positions.begin(), positions.end(), positionOf(size, {face, 0, 0}));
    return positions;
}

} // namespace cubewright
