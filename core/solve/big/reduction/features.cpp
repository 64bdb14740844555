#include "core/solve/big/reduction/features.h"

#include <QtGlobal>
#include <algorithm>

namespace cubewright::big {
namespace {

/// For each placement, 1 more than its index in a list, or 0.
Arrangement numbersIn(const Placements& placements)
{
    Arrangement numbers{};
    for (std::uint8_t number = 0; const int placement : placements)
        numbers[placement] = ++number;
    return numbers;
}

/// A bit for each of some placements, which tells something of the piece that is there.
template <typename IsMarked>
Feature marks(Part part, const Placements& placements, const IsMarked& isMarked)
{
    return {static_cast<int>(placements.size()), 1,
            [=](const Cube& cube, EdgeSet choice, Arrangement& values) {
                for (std::size_t cell = 0; cell < placements.size(); ++cell)
                    values[cell] = isMarked(cube.homes[part][placements[cell]], choice);
            },
            [=, numbers = numbersIn(placements)](const Cube& destinations, Feature::Cell cell) {
                return Feature::Cell{numbers[destinations.homes[part][placements[cell.index]]] - 1,
                                     cell.value};
            }};
}

auto edgesIn(Part part, const Placements& placements)
{
    return [=, edges = tabulated(edgeOf)](const Cube& cube) {
        Arrangement found{};
        for (std::size_t cell = 0; cell < placements.size(); ++cell)
            found[cell] = edges[cube.homes[part][placements[cell]]];
        return found;
    };
}

} // namespace

Placements placementsWhere(const std::function<bool(int)>& holds)
{
    Placements placements;
    std::ranges::copy_if(inOrder(), std::back_inserter(placements), holds);
    return placements;
}

Placements centresOn(const std::vector<Axis>& axes)
{
    return placementsWhere([&](int at) { return std::ranges::contains(axes, axisOf(facesOf(at)[0])); });
}

Placements edgesAround(const std::vector<Axis>& axes, Height height)
{
    return placementsWhere([&](int at) {
        const auto isOnAxis = [&](Face face) { return std::ranges::contains(axes, axisOf(face)); };
        return isHigh(at) == (height == Height::High) &&
               (isOnAxis(facesOf(at)[0]) || isOnAxis(facesOf(at)[1]));
    });
}

Feature colours(Part part, const Placements& placements, const std::vector<Face>& faces)
{
    const Arrangement marked =
        tabulated([&](int home) { return std::ranges::contains(faces, facesOf(home)[0]); });
    return marks(part, placements, [=](int home, EdgeSet) { return marked[home]; });
}

Feature orientation(Part part)
{
    const Placements all = placementsWhere([](int) { return true; });
    Feature feature =
        marks(part, all, [high = tabulated(isHigh), edges = tabulated(edgeOf)](int home, EdgeSet choice) {
            return high[home] ^ ((choice >> edges[home]) & 1);
        });
    feature.edgesInCells = edgesIn(part, all);
    return feature;
}

Feature parity(bool (*isOdd)(const Cube&))
{
    // One of two cells is set, since an empty cell must stay empty.
    return {2, 1,
            [=](const Cube& cube, EdgeSet, Arrangement& values) {
                values[1] = isOdd(cube);
                values[0] = values[1] ^ 1;
            },
            [=](const Cube& destinations, Feature::Cell cell) {
                return Feature::Cell{cell.index ^ static_cast<int>(isOdd(destinations)), cell.value};
            }};
}

Feature partners(const Links& links)
{
    Q_ASSERT(links.targets.size() < 16);
    const Arrangement cellNumbers = numbersIn(links.placements);
    const Arrangement targetNumbers = numbersIn(links.targets);
    const auto read = [=](const Cube& cube, EdgeSet, Arrangement& values) {
        const Arrangement places = placesOf(cube.homes[links.partners]);
        for (std::size_t cell = 0; cell < links.placements.size(); ++cell)
            values[cell] =
                targetNumbers[places[links.partnerOf[cube.homes[links.part][links.placements[cell]]]]];
    };
    const auto after = [=](const Cube& destinations, Feature::Cell cell) {
        const bool isLink = cell.value > 0 && cell.value <= std::ssize(links.targets);
        return Feature::Cell{
            cellNumbers[destinations.homes[links.part][links.placements[cell.index]]] - 1,
            isLink ? targetNumbers[destinations.homes[links.partners][links.targets[cell.value - 1]]] : 0};
    };
    return {static_cast<int>(links.placements.size()), 4, read, after};
}

Feature chosenPartners(const Links& links)
{
    Feature feature = partners(links);
    feature.edgesInCells = edgesIn(links.part, links.placements);
    feature.read = [all = feature](const Cube& cube, EdgeSet choice, Arrangement& values) {
        all.read(cube, choice, values);
        const Arrangement edges = all.edgesInCells(cube);
        for (int cell = 0; cell < all.cells; ++cell)
            values[cell] = (choice >> edges[cell] & 1) != 0 ? values[cell] : 0;
    };
    return feature;
}

bool areOdd(const Links& links, const Cube& cube)
{
    Q_ASSERT(links.placements == links.targets);
    const Arrangement places = placesOf(cube.homes[links.partners]);
    Arrangement found{};
    for (std::size_t cell = 0; cell < links.placements.size(); ++cell)
        found[cell] = places[links.partnerOf[cube.homes[links.part][links.placements[cell]]]];
    return hasOddOrder(std::span(found).first(links.placements.size()));
}

} // namespace cubewright::big
