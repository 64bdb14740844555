#include "core/solve/reduction/fields.h"

#include <algorithm>

namespace cubewright::reduction {
namespace {

/// For each placement, 1 more than its index in a list, or 0.
Arrangement numbersIn(const Placements& placements)
{
    Arrangement numbers{};
    for (std::uint8_t number = 0; const int placement : placements)
        numbers[placement] = ++number;
    return numbers;
}

template <typename Function>
Arrangement tabulated(const Function& function)
{
    Arrangement values = big::inOrder();
    std::ranges::transform(values, values.begin(), function);
    return values;
}

/// A bit for each of some placements, which tells something of the piece that is there.
template <typename IsMarked>
Field marks(Part part, const Placements& placements, const IsMarked& isMarked)
{
    return {static_cast<int>(placements.size()), 1,
            [=](const Cube& cube, EdgeSet choice, Arrangement& values) {
                for (std::size_t cell = 0; cell < placements.size(); ++cell)
                    values[cell] = isMarked(cube.homes[part][placements[cell]], choice);
                return true;
            },
            [=, numbers = numbersIn(placements)](const Cube& destinations, Field::Cell cell) {
                return Field::Cell{numbers[destinations.homes[part][placements[cell.index]]] - 1, cell.value};
            }};
}

} // namespace

Placements placementsWhere(const std::function<bool(int)>& holds)
{
    Placements placements;
    std::ranges::copy_if(big::inOrder(), std::back_inserter(placements), holds);
    return placements;
}

Field colours(Part part, const Placements& placements, const std::vector<Face>& faces)
{
    const Arrangement marked =
        tabulated([&](int home) { return std::ranges::count(faces, facesOf(home)[0]); });
    return marks(part, placements, [=](int home, EdgeSet) { return marked[home]; });
}

Field orientation(Part part)
{
    return marks(part, placementsWhere([](int) { return true; }),
                 [high = tabulated(isHigh), edges = tabulated(edgeOf)](int home, EdgeSet choice) {
                     return high[home] ^ ((choice >> edges[home]) & 1);
                 });
}

Field links(const Placements& placements, Part partners, const Placements& targets, Linked linked)
{
    const Arrangement cellNumbers = numbersIn(placements);
    const Arrangement targetNumbers = numbersIn(targets);
    const Arrangement partnerOf = partners == Wings ? tabulated(flipped) : big::inOrder();
    const auto read = [=, edges = tabulated(edgeOf)](const Cube& cube, EdgeSet choice, Arrangement& values) {
        const Arrangement places = big::placesOf(cube.homes[partners]);
        EdgeSet found = 0;
        for (std::size_t cell = 0; cell < placements.size(); ++cell) {
            const int home = cube.homes[Wings][placements[cell]];
            const bool counts = linked == Linked::All || ((choice >> edges[home]) & 1) != 0;
            values[cell] = counts ? targetNumbers[places[partnerOf[home]]] : 0;
            found |= static_cast<EdgeSet>(values[cell] != 0) << edges[home];
        }
        return linked == Linked::All || found == choice;
    };
    const auto after = [=](const Cube& destinations, Field::Cell cell) {
        const bool isLink = cell.value > 0 && cell.value <= std::ssize(targets);
        return Field::Cell{cellNumbers[destinations.homes[Wings][placements[cell.index]]] - 1,
                           isLink ? targetNumbers[destinations.homes[partners][targets[cell.value - 1]]] : 0};
    };
    return {static_cast<int>(placements.size()), 4, read, after};
}

Field parity(bool (*isOdd)(const Cube&))
{
    return {1, 1,
            [=](const Cube& cube, EdgeSet, Arrangement& values) {
                values[0] = isOdd(cube);
                return true;
            },
            [=](const Cube& destinations, Field::Cell cell) {
                return Field::Cell{0, cell.value ^ static_cast<int>(isOdd(destinations))};
            }};
}

} // namespace cubewright::reduction
