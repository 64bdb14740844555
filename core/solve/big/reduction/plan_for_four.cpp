#include "core/solve/big/reduction/plan.h"

namespace cubewright::big {
namespace {

using enum Face;
using enum Axis;

constexpr int size = 4;

const Placements& highWings()
{
    static const Placements placements = edgesAround({X, Y}, Height::High);
    return placements;
}

/// This would leave two edges of the reduced cube swapped.
bool cornersAndEdgesDisagree(const Cube& cube)
{
    const PieceShape& shape = shapeOf(PieceKind::Corner);
    std::array<int, 8> corners{};
    for (int slot = 0; slot < shape.slotCount; ++slot)
        corners[slot] = shape.slotOf[cube.homes[Corners][shape.untwisted[slot]]];
    std::array<int, edgeCount> edges{};
    for (const int placement : highWings())
        edges[edgeOf(placement)] = edgeOf(cube.homes[Wings][placement]);
    return isOdd(corners) != isOdd(edges);
}

/// Which of the centres of an axis have its first colour.
FeaturePointer coloursOn(Axis axis)
{
    return shared(colours(XCentres, centresOn({axis}), {positiveFace(axis)}));
}

/// Where each centre of an axis has its neighbour. A face's four may end turned together.
FeaturePointer orderOn(Axis axis)
{
    return shared(
        partners({XCentres, centresOn({axis}), XCentres, centresOn({axis}), tabulated(nextOnFace)}));
}

Moves lastMoves()
{
    return movesAbout(size, {.faceQuarters = {Y, Z}});
}

PhasePlan gatherOppositeColours()
{
    std::vector<Symmetry> everyAxisAndColour;
    for (const Moves& rotation : axisChanges(size)) {
        for (const Moves& renaming : axisChanges(size))
            everyAxisAndColour.push_back({rotation, renaming});
    }
    return {.stage = Stage::GatherOppositeColours,
            .symmetries = everyAxisAndColour,
            .moves = movesAbout(size, {.faceQuarters = {X, Y, Z}, .wideQuarters = {X, Y, Z}}),
            .features = {shared(colours(XCentres, centresOn({X, Y, Z}), {R, L}))},
            .perimeterCapacity = 750'000,
            .solutions = 3000};
}

PhasePlan sortOtherCentres()
{
    return {.stage = Stage::SortOtherCentres,
            .symmetries = {{}, {.renaming = {Move::rotation(size, R, 1)}}},
            .moves = movesAbout(size, {.faceQuarters = {X, Y, Z}, .wideQuarters = {X}}),
            .features = {shared(colours(XCentres, centresOn({Y, Z}), {U, D})), shared(parity(wingsAreOdd))},
            .perimeterCapacity = 60'000,
            .solutions = 1800};
}

PhasePlan orientEdges(CentreKind centres)
{
    const FeaturePointer wings = shared(orientation(Wings));
    const FeaturePointer rlColours = coloursOn(X);
    PhasePlan plan{.stage = Stage::OrientEdges,
                   .symmetries = everyAxis(size),
                   .moves = movesAbout(size, {.faceQuarters = {X, Y, Z}}),
                   .features = {rlColours},
                   .choices = flipChoices(),
                   .goalMoves = lastMoves(),
                   .goalChoices = {0, everyEdge},
                   .perimeterCapacity = 400'000,
                   .heuristics = {{{wings}, 100'000}},
                   .width = 4'000,
                   .solutions = 5000};
    if (centres == CentreKind::Pictured)
        plan.features.push_back(orderOn(X));
    plan.heuristics.push_back({plan.features, 12'000});
    return plan;
}

PhasePlan finishCentresAndEdges(CentreKind centres)
{
    const FeaturePointer pairs =
        shared(partners({Wings, highWings(), Wings, edgesAround({X, Y}, Height::Low), tabulated(flipped)}));
    const FeaturePointer swap = shared(parity(cornersAndEdgesDisagree));
    const FeaturePointer rlColours = coloursOn(X);
    const FeaturePointer udColours = coloursOn(Y);
    const FeaturePointer fbColours = coloursOn(Z);
    PhasePlan plan{
        .stage = Stage::FinishCentresAndEdges,
        .moves = lastMoves(),
        .goalMoves = {Move::rotation(size, R, 2), Move::rotation(size, U, 2)},
        .perimeterCapacity = 6'000'000,
        .heuristics = {{{pairs, swap}, 14'000'000, 2}, {{rlColours, udColours, fbColours, swap}, 250'000}},
        .width = 70'000,
        .solutions = 500};
    if (centres == CentreKind::Pictured) {
        const FeaturePointer rlOrder = orderOn(X);
        const FeaturePointer udOrder = orderOn(Y);
        const FeaturePointer fbOrder = orderOn(Z);
        plan.heuristics = {{{pairs, swap}, 14'000'000, 2},
                           {{udColours, udOrder, fbColours, fbOrder}, 7'000'000, 2},
                           {{rlColours, rlOrder, udColours, udOrder, swap}, 600'000},
                           {{rlColours, rlOrder, fbColours, fbOrder, swap}, 600'000}};
        plan.width = 80'000;
    }
    return plan;
}

} // namespace

std::vector<PhasePlan> planForFour(CentreKind centres)
{
    return {gatherOppositeColours(), sortOtherCentres(), orientEdges(centres),
            finishCentresAndEdges(centres)};
}

} // namespace cubewright::big
